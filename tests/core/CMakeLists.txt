add_subdirectory(reading)
add_subdirectory(rules)
add_subdirectory(skeleton)
