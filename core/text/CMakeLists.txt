regwatch_library(text LINKS regwatch_json)
