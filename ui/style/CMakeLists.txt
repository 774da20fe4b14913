regwatch_library(ui_style LINKS regwatch_base Qt6::Widgets)
