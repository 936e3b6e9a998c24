#include "core/level/limits.h"
#include "core/level/text.h"
#include "editor/formats/registry.h"

namespace waymark {
namespace {

/// `origin` is where the engine's 0, 0 lies in the level.
std::string unitJson(const Level &level, const Spawn &spawn, Vec2 origin, double ySign) {
    const BakedSpawn baked(level, spawn);
    const Keyframes keys = baked.keys();
    const auto track = [](const std::vector<Key> &axis, double zero, double sign) {
        std::string json;
        for (const Key key : axis)
            addTo(json, ", ", '[' + num(key.time) + ", " + num((key.value - zero) * sign) + ']');
        return json;
    };
    std::string poses;
    for (const PoseKey &pose : keys.poses)
        addTo(poses, ", ",
              '[' + num(pose.time) + ", " + std::to_string(codeOf(pose.direction)) + ", " +
                  jsonString(nameOf(pose.action)) + ']');
    // In a loop, what happens at its very end is what happens at its beginning.
    std::string events;
    for (const Arrival &arrival :
         baked.journey.eventsUntil(baked.duration - (baked.loopFrom ? 2 * instant : 0), limits::points))
        addTo(events, ", ",
              '[' + num(arrival.time) + ", " + jsonString(baked.journey.course().route.points[arrival.point].event) +
                  ']');

    return "\n  {\"name\": " + jsonString(spawn.unit) + ", \"route\": " + jsonString(spawn.route) +
           ", \"start\": " + num(spawn.start) + ", \"count\": " + std::to_string(spawn.count) +
           ", \"interval\": " + num(spawn.interval) + ",\n   \"duration\": " + num(baked.duration) +
           ", \"loopFrom\": " + (baked.loopFrom ? num(*baked.loopFrom) : "null") +
           (spawn.properties.empty() ? "" : ", \"properties\": " + spawn.properties) + ",\n   \"x\": [" +
           track(keys.x, origin.x, 1) + "],\n   \"y\": [" + track(keys.y, origin.y, ySign) + "],\n   \"poses\": [" +
           poses + "],\n   \"events\": [" + events + "]}";
}

std::string keyframesJson(Export &out, bool yUp) {
    out.noteMotionOnly(true);
    out.companions.emplace_back("waymark-player.mjs");
    std::string units;
    for (const Spawn &spawn : out.level.spawns)
        addTo(units, ",", unitJson(out.level, spawn, yUp ? out.level.size / 2 : Vec2{}, yUp ? -1 : 1));
    return R"({"waymarkKeyframes": 1, "yUp": )" + std::string(yUp ? "true" : "false") + ", \"size\": [" +
           num(out.level.size.x) + ", " + num(out.level.size.y) + "], \"units\": [" + units + "\n]}\n";
}

} // namespace

std::string writeKeyframes(Export &out) {
    return keyframesJson(out, false);
}

std::string writeCocos(Export &out) {
    out.companions.emplace_back("WaymarkUnit.ts");
    return keyframesJson(out, true);
}

} // namespace waymark
