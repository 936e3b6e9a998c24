#include "editor/panels/choices.h"

#include "core/level/names.h"
#include "core/level/presets.h"
#include "editor/document/readouts.h"
#include "editor/formats/level_file.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/widgets.h"

namespace waymark {
namespace {

template <class T, class Icon>
void addTypes(std::vector<Choice> &choices, const SharedList<T> &own, std::span<const T> ready, Icon icon) {
    for (const T &type : own)
        choices.push_back({toQt(type.name), type.name, icon(type)});
    for (const T &type : ready)
        if (!indexOf(own, type.name))
            choices.push_back({toQt(type.name), type.name, icon(type)});
}

} // namespace

std::vector<Choice> choicesFor(const FieldInfo &field, const Level &level) {
    std::vector<Choice> choices;
    if (!field.unset.empty())
        choices.push_back({translated(field.unset), field.kind == FieldKind::Compass ? Value{} : Value(std::string())});
    for (std::size_t i = 0; i < field.words.size(); ++i)
        choices.push_back(
            {field.kind == FieldKind::Compass ? directionText(static_cast<Direction>(i)) : translated(field.words[i]),
             static_cast<double>(i)});

    if (field.kind == FieldKind::RouteName) {
        for (const Route &route : level.routes)
            choices.push_back({toQt(route.name), route.name});
    } else if (field.kind == FieldKind::UnitTypeName) {
        addTypes(choices, level.unitTypes, readyUnitTypes(), [](const UnitType &type) { return iconOf(type); });
    } else if (field.kind == FieldKind::TowerTypeName) {
        addTypes(choices, level.towerTypes, readyTowerTypes(), [](const TowerType &type) { return iconOf(type.look); });
    } else if (field.kind == FieldKind::Color) {
        for (const auto &[name, code] : {std::pair{QObject::tr("Blue"), "#4cc2ff"},
                                         {QObject::tr("Violet"), "#c792ff"},
                                         {QObject::tr("Mint"), "#5ee6c4"},
                                         {QObject::tr("Pink"), "#ff8fc0"},
                                         {QObject::tr("Lime"), "#d6f264"},
                                         {QObject::tr("Red"), "#ff5d6c"},
                                         {QObject::tr("White"), "#ffffff"}})
            choices.push_back({name, std::string(code), iconOf(QColor(code))});
    } else if (field.key == "sprite") {
        for (const std::string_view sprite : builtInSprites)
            choices.push_back({toQt(sprite), std::string(sprite), iconOf(UnitType{.sprite = std::string(sprite)})});
    }
    return choices;
}

} // namespace waymark
