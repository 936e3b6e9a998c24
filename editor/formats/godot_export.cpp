#include "core/level/names.h"
#include "editor/formats/qt_values.h"
#include "editor/formats/registry.h"

#include <QRegularExpression>

#include <set>
#include <utility>

namespace waymark {
namespace {

/// Fixed text: no name ever goes into it. Going from one animation to another would lose part of a frame, so a first
/// round that differs from the rest is followed by two more in the same animation, and the script steps back.
constexpr std::string_view unitScript = R"(extends Node2D

# 0 is up the screen, then clockwise.
%1 var direction := 4
%1 var action := 'stand'
%1 var round_end := 0.0
%1 var round_length := 0.0

func _process(_delta):
	var player = $AnimationPlayer
	if round_length > 0 and player.is_playing() and player.current_animation_position >= round_end:
		player.seek(player.current_animation_position - round_length)
)";

class SceneWriter {
public:
    SceneWriter(Export &out, bool godot4) : out_(out), godot4_(godot4) {}

    [[nodiscard]] std::string scene() {
        out_.noteMotionOnly(false);
        nodes_ = "[node name=\"Level\" type=\"Node2D\"]\n\n";
        for (const Route &route : out_.level.routes)
            addRoute(route);
        if (!out_.level.spawns.empty())
            script_ = addResource("GDScript", "script/source = \"" +
                                                  toQt(unitScript).arg(godot4_ ? "@export" : "export").toStdString() +
                                                  "\"\n");
        for (const Spawn &spawn : out_.level.spawns)
            addUnit(spawn);
        return "[gd_scene load_steps=" + std::to_string(resourceCount_ + 1) + " format=" + (godot4_ ? "3" : "2") +
               "]\n\n" + resources_ + nodes_;
    }

private:
    [[nodiscard]] std::string reals(const std::string &list) const {
        return (godot4_ ? "PackedFloat32Array(" : "PoolRealArray(") + list + ')';
    }
    static std::string pair(Vec2 v) { return num(v.x) + ", " + num(v.y); }

    std::string nodeName(const std::string &name) {
        static const QRegularExpression forbidden(R"([.:@/"%\\\x00-\x1f])");
        return names_.take(toQt(name).replace(forbidden, "_").toStdString());
    }

    std::string addResource(const std::string &type, const std::string &body) {
        const std::string number = std::to_string(++resourceCount_);
        const std::string id = godot4_ ? '"' + type + '_' + number + '"' : number;
        resources_ += "[sub_resource type=\"" + type + "\" id=" + id + "]\n" + body + '\n';
        return "SubResource(" + id + ')';
    }

    void addRoute(const Route &route) {
        std::string points;
        for (std::size_t i = 0; i <= legCount(route); ++i) {
            const std::size_t point = i % route.points.size();
            const Handles handles = handlesOf(route, point);
            addTo(points, ", ",
                  pair(handles.in) + ", " + pair(handles.out) + ", " + pair(route.points[point].position()));
        }
        const std::string curve = addResource(
            "Curve2D", "_data = {\n\"points\": " + std::string(godot4_ ? "Packed" : "Pool") + "Vector2Array(" + points +
                           ")\n}\n" + (godot4_ ? "point_count = " + std::to_string(legCount(route) + 1) + '\n' : ""));
        nodes_ +=
            "[node name=\"" + nodeName(route.name) + "\" type=\"Path2D\" parent=\".\"]\ncurve = " + curve + "\n\n";
    }

    [[nodiscard]] std::string track(int number, const std::string &property,
                                    const std::vector<std::pair<double, std::string>> &keys) const {
        std::string times;
        std::string transitions;
        std::string values;
        for (const auto &[time, value] : keys) {
            addTo(times, ", ", num(time));
            addTo(transitions, ", ", "1");
            addTo(values, ", ", value);
        }
        const std::string prefix = "tracks/" + std::to_string(number) + '/';
        return prefix + "type = \"value\"\n" + prefix + "path = NodePath(\".:" + property + "\")\n" + prefix +
               "interp = 1\n" + prefix + "loop_wrap = false\n" + prefix + "keys = {\n\"times\": " + reals(times) +
               ",\n\"transitions\": " + reals(transitions) + ",\n\"update\": " + (number == 0 ? "0" : "1") +
               ",\n\"values\": [" + values + "]\n}\n";
    }

    std::string addAnimation(const BakedSpawn &baked, Interval during, bool loops) {
        const Keyframes keys = baked.keys(during);
        std::set<double> times;
        for (const auto *axis : {&keys.x, &keys.y})
            for (const Key key : *axis)
                times.insert(key.time);
        std::vector<std::pair<double, std::string>> positions;
        std::vector<std::pair<double, std::string>> directions;
        std::vector<std::pair<double, std::string>> actions;
        // Godot keeps times as floats, so keys closer than this would be one.
        const double least = std::max(1e-4, (during.end - during.begin) * 1e-6);
        for (const double time : times)
            if (positions.empty() || time - positions.back().first >= least || time == *times.rbegin())
                positions.emplace_back(time, "Vector2(" + pair(keys.positionAt(time)) + ')');
        for (const PoseKey &pose : keys.poses) {
            directions.emplace_back(pose.time, std::to_string(codeOf(pose.direction)));
            actions.emplace_back(pose.time, '"' + std::string(nameOf(pose.action)) + '"');
        }
        return addResource("Animation", "length = " + num(std::max(0.001, during.end - during.begin)) + '\n' +
                                            (loops ? (godot4_ ? "loop_mode = 1\n" : "loop = true\n") : "") +
                                            track(0, "position", positions) + track(1, "direction", directions) +
                                            track(2, "action", actions));
    }

    void addUnit(const Spawn &spawn) {
        const BakedSpawn baked(out_.level, spawn);
        const double round = baked.loopFrom > 0 ? baked.journey.period() : 0;
        const std::string clip = addAnimation(baked, {0, baked.duration + round}, baked.loopFrom == 0);
        const std::string player =
            godot4_
                ? "libraries = {\n\"\": " + addResource("AnimationLibrary", "_data = {\n\"move\": " + clip + "\n}\n") +
                      "\n}"
                : "anims/move = " + clip;
        const std::string rounds =
            round > 0 ? "\nround_end = " + num(baked.duration) + "\nround_length = " + num(round) : "";
        const std::string name = nodeName(spawn.unit + " on " + spawn.route);
        nodes_ += "[node name=\"" + name + "\" type=\"Node2D\" parent=\".\"]\nposition = Vector2(" +
                  pair(baked.journey.position(0)) + ")\nscript = " + script_ + rounds +
                  "\n__meta__ = {\n\"count\": " + std::to_string(spawn.count) +
                  ",\n\"interval\": " + num(spawn.interval) + ",\n\"start\": " + num(spawn.start) + "\n}\n\n" +
                  "[node name=\"AnimationPlayer\" type=\"AnimationPlayer\" parent=\"" + name + "\"]\n" + player +
                  "\nautoplay = \"move\"\n\n";
        if ((spawn.count > 1 || spawn.start > 0) && !std::exchange(notedWaves_, true))
            out_.notes.emplace_back(phrase(
                "each spawn is one node that plays at once; its start, count and interval are in the node's metadata"));
    }

    Export &out_;
    bool godot4_;
    NamePool names_{SharedList<Route>{}};
    std::string resources_;
    std::string nodes_;
    std::string script_;
    int resourceCount_ = 0;
    bool notedWaves_ = false;
};

} // namespace

std::string writeGodot3(Export &out) {
    return SceneWriter(out, false).scene();
}
std::string writeGodot4(Export &out) {
    return SceneWriter(out, true).scene();
}

} // namespace waymark
