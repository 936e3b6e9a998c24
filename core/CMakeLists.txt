find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

waymark_room(geometry)
waymark_room(level USES geometry)
target_link_libraries(waymark_level PRIVATE nlohmann_json::nlohmann_json)
waymark_room(navigation USES geometry)
waymark_room(motion USES level navigation)
waymark_room(combat USES motion)
waymark_room(analysis USES combat LINKS Threads::Threads)

add_library(Waymark::core ALIAS waymark_analysis)
