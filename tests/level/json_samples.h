#pragma once

#include <QString>

// Apart from the test, because moc cannot read raw strings.
namespace waymark::test {

inline const QString good = R"({
  "waymark": 1,
  "routes": [
    {"name": "r", "points": [
      {"x": 0, "y": 0},
      {"x": 123456.75, "y": 0.1}
    ]}
  ],
  "unitTypes": [
    {"name": "u"}
  ],
  "spawns": [
    {"unit": "u", "route": "r"}
  ],
  "towerTypes": [
    {"name": "k", "aim": "lead"}
  ],
  "towers": [
    {"type": "k", "x": 0, "y": 0}
  ]
}
)";

inline const std::string ownData =
    R"({"z": [1.50, 1e3, -0, 123456789012345678901234567890], "名": {"b": null, "a": "\"\n"}})";

inline std::string levelWith(const std::string &properties) {
    return R"({"waymark": 1, "properties": )" + properties + "}";
}

} // namespace waymark::test
