add_subdirectory(models)
add_subdirectory(window)

# No folder of ui/ includes a header from one above it. grep exits with 1 when it finds nothing.
set(above ${REGWATCH_UI_LAYERS})
list(TRANSFORM above PREPEND ui/)
list(APPEND above app)
foreach(folder IN LISTS REGWATCH_UI_LAYERS)
    list(POP_FRONT above)
    list(JOIN above "|" forbidden)
    add_test(NAME ui_layers/${folder} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND sh -c "grep -rE '#include \"(${forbidden})/' ui/${folder}; [ $? = 1 ]")
endforeach()
