regwatch_library(sqlite LINKS regwatch_base Qt6::Sql)
