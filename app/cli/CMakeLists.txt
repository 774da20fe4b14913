regwatch_library(cli
    SOURCES action_verbs.cpp cli.cpp follow.cpp get_verb.cpp invocation.cpp line_reader.cpp list_verbs.cpp
            provide_verb.cpp quit_signals.cpp report_verbs.cpp row_formats.cpp set_verb.cpp
    LINKS regwatch_remote_source)
