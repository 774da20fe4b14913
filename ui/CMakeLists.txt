# Each folder may use only those before it, which tests/ui checks.
set(REGWATCH_UI_LAYERS format style models export views window)
foreach(folder IN LISTS REGWATCH_UI_LAYERS)
    add_subdirectory(${folder})
endforeach()
set(REGWATCH_UI_LAYERS ${REGWATCH_UI_LAYERS} PARENT_SCOPE)
