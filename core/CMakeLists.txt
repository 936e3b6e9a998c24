if(NOT TARGET nlohmann_json::nlohmann_json) # a game may bring its own
    find_package(nlohmann_json 3.11 REQUIRED)
endif()
find_package(Threads REQUIRED)

waymark_room(geometry)
waymark_room(level USES geometry)
target_link_libraries(waymark_level PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
waymark_room(navigation USES geometry)
waymark_room(motion USES level navigation)
waymark_room(combat USES motion)
waymark_room(analysis USES combat LINKS Threads::Threads)

add_library(Waymark::core ALIAS waymark_analysis)

# The rest is for find_package(Waymark), and must not end up in the installation of a game that builds the core.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
set(rooms waymark_geometry waymark_level waymark_navigation waymark_motion waymark_combat waymark_analysis)
set_target_properties(waymark_analysis PROPERTIES EXPORT_NAME core)
install(TARGETS ${rooms} EXPORT WaymarkTargets INCLUDES DESTINATION include/waymark)
install(DIRECTORY ./ DESTINATION include/waymark/core FILES_MATCHING PATTERN *.h)
install(EXPORT WaymarkTargets NAMESPACE Waymark:: DESTINATION lib/cmake/Waymark)
install(FILES WaymarkConfig.cmake DESTINATION lib/cmake/Waymark)
