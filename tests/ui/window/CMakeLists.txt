regwatch_tests(window GUI
    TESTS
        actions_test.cpp
        attach_test.cpp
        availability_view_test.cpp
        chart_math_test.cpp
        charts_test.cpp
        curl_command_test.cpp
        findings_test.cpp
        help_test.cpp
        filters_test.cpp
        history_view_test.cpp
        incident_panes_test.cpp
        keyboard_test.cpp
        keychain_test.cpp
        launch_test.cpp
        layout_test.cpp
        mqtt_test.cpp
        network_page_test.cpp
        panels_test.cpp
        refusal_list_test.cpp
        trouble_test.cpp
        settings_test.cpp
        value_dialog_test.cpp
        value_plot_test.cpp
        window_test.cpp
    SOURCES desktop_fixture.cpp window_fixture.cpp
    LINKS regwatch_desktop)
