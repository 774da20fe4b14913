regwatch_library(ui
    SOURCES
        dashboard.cpp main_window.cpp menu_bar.cpp session.cpp window_keeper.cpp workspace.cpp
        actions/copy_actions.cpp actions/curl_command.cpp actions/exporter.cpp actions/register_actions.cpp
        actions/target.cpp
        charts/branch_chart.cpp charts/chart_frame.cpp charts/metric_charts.cpp charts/sample_history.cpp
        charts/scales.cpp charts/time_chart.cpp
        dialogs/action_dialog.cpp dialogs/confirm_dialog.cpp dialogs/connect_dialog.cpp
        dialogs/form_dialog.cpp dialogs/prompts.cpp dialogs/value_dialog.cpp
        panels/activity_pane.cpp panels/alert_banner.cpp panels/alert_list.cpp panels/details_pane.cpp
        panels/empty_state.cpp panels/event_pane.cpp panels/event_table.cpp panels/filter_bar.cpp
        panels/problem_banners.cpp panels/register_facts.cpp panels/register_pane.cpp
        panels/status_line.cpp panels/tile_row.cpp panels/value_plot.cpp
        widgets/banner.cpp widgets/flat_style.cpp widgets/json_view.cpp widgets/label.cpp
        widgets/layouts.cpp widgets/pacer.cpp widgets/row_delegate.cpp widgets/tile.cpp
    LINKS regwatch_ui_models regwatch_remote_source regwatch_translations Qt6::Widgets Qt6::Charts)
qt_add_resources(regwatch_ui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons
                 FILES ${PROJECT_SOURCE_DIR}/resources/icons/regwatch.png)
