#include "editor/panels/points_model.h"

#include "core/level/names.h"
#include "core/level/text.h"
#include "core/motion/pacing.h"
#include "editor/document/readouts.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/number_box.h"
#include "editor/render/sprite_sheet.h"

namespace waymark {
namespace {

const Field<Waypoint> &fieldIn(int column) {
    return *findField<Waypoint>(std::array{"x", "y", "speed", "wait", "face", "event"}[column]);
}

QString textOf(const FieldInfo &field, const Value &value) {
    if (const auto *text = std::get_if<std::string>(&value))
        return toQt(*text);
    const auto *number = std::get_if<double>(&value);
    if (number == nullptr)
        return {};
    return field.kind == FieldKind::Compass ? toQt(nameOf(static_cast<Direction>(*number)))
                                            : toQt(roundedText(*number, 3));
}

} // namespace

void PointsModel::show(std::optional<std::size_t> route, std::optional<std::size_t> spawn) {
    const Level &level = document_.level();
    const bool resized = route != route_ || (route && legCount(level.routes[*route]) + 1 != arrivals_.size());
    if (resized)
        beginResetModel();
    route_ = route;
    spawn_ = spawn ? std::optional(level.spawns[*spawn]) : std::nullopt;
    arrivals_.clear();
    if (route) {
        drawn_ = level.routes[*route];
        walked_ = document_.walked()[*route];
        if (!course_ || course_->route != walked_.route)
            course_ = std::make_unique<Course>(walked_.route);
        const std::vector<double> times =
            spawn_ ? arrivalTimes(*course_, gaitOf(named(level.unitTypes, spawn_->unit)), spawn_->end)
                   : std::vector(legCount(walked_.route) + 1, infinity);
        for (std::size_t point = 0; point <= legCount(drawn_); ++point)
            arrivals_.push_back(times[walked_.indexOfDrawn(point)]);
    }
    if (resized)
        endResetModel();
    Q_EMIT headerDataChanged(Qt::Horizontal, Arrival, Arrival);
}

QVariant PointsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? QVariant::fromValue(pointAt(section) + 1) : QVariant();
    if (role == Qt::ToolTipRole && section != Distance)
        return section == Arrival ? tr("Type a time, and the unit's speed is set so that it arrives then.")
                                  : translated(fieldIn(section).help);
    if (role != Qt::DisplayRole)
        return {};
    if (section >= Distance)
        return section == Distance ? tr("Distance, px") : tr("Arrives, s");
    const FieldInfo &field = fieldIn(section);
    return translated(field.label) + (field.unit.empty() ? "" : ", " + translated(field.unit));
}

Qt::ItemFlags PointsModel::flags(const QModelIndex &index) const {
    const bool editable = index.column() < Distance || (index.column() == Arrival && spawn_ && index.row() > 0);
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant PointsModel::data(const QModelIndex &index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == Distance)
        return figureText(course_->track.pointDistances()[walked_.indexOfDrawn(index.row())], 1);
    if (index.column() == Arrival)
        return std::isfinite(arrivals_[index.row()]) ? toQt(roundedText(arrivals_[index.row()], 2)) : noFigure;
    const Field<Waypoint> &field = fieldIn(index.column());
    return textOf(field, field.get(drawn_.points[pointAt(index.row())]));
}

bool PointsModel::setData(const QModelIndex &index, const QVariant &value, int /*role*/) {
    const QString text = value.toString().trimmed();
    if (!route_ || text == data(index, Qt::EditRole).toString()) // what was shown may have been rounded
        return false;
    const std::optional<double> number =
        parseTyped(text, index.column() == Arrival ? "s" : translated(fieldIn(index.column()).unit));
    if (!number && index.column() != Face && index.column() != Event)
        return refuse(tr("“%1” is not a number").arg(text));
    if (index.column() == Arrival)
        return setArrival(index.row(), number.value_or(0));

    Value typed = index.column() == Event ? Value(text.toStdString()) : Value(number.value_or(0));
    if (index.column() == Face) {
        const auto direction = directionNamed(text);
        if (!direction && !text.isEmpty())
            return refuse(tr("“%1” is not a direction: type a code from 0 to 7, or a name such as NE").arg(text));
        typed = direction ? Value(static_cast<double>(codeOf(*direction))) : Value();
    }
    const Field<Waypoint> &field = fieldIn(index.column());
    if (const auto refusal = refusalOf(field, typed))
        return refuse(*refusal);
    return document_.edit(tr("Change %1").arg(translated(field.label)),
                          [&, route = *route_](Level &level, Selection &) {
                              field.set(level.routes.edit(route).points.edit(pointAt(index.row())), typed);
                          });
}

bool PointsModel::setArrival(int row, double seconds) {
    const Spawn spawn = spawn_.value_or(Spawn{});
    const std::size_t type = indexOf(document_.level().unitTypes, spawn.unit).value_or(0);
    const auto speed = speedToArrive(*course_, gaitOf(document_.level().unitTypes[type]), spawn.end,
                                     walked_.indexOfDrawn(row), seconds);
    if (!speed)
        return refuse(tr("No speed gets %1 there in %2, with its waits, acceleration and braking")
                          .arg(toQt(spawn.unit), figureText(seconds, 2, "s")));
    return document_.edit(tr("Set Arrival Time"),
                          [&](Level &level, Selection &) { level.unitTypes.edit(type).speed = *speed; });
}

bool PointsModel::refuse(const QString &why) {
    Q_EMIT document_.refused(why);
    return false;
}

} // namespace waymark
