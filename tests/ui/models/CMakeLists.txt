regwatch_tests(ui_models GUI
    TESTS
        branch_tree_test.cpp
        event_log_model_test.cpp
        export_test.cpp
        format_test.cpp
        live_feed_test.cpp
        register_model_test.cpp
        register_table_test.cpp
    LINKS regwatch_ui_export regwatch_ui_views)
