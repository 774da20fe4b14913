regwatch_library(protocol LINKS regwatch_text)
