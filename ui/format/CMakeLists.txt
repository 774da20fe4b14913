regwatch_library(ui_format LINKS regwatch_text)
