#pragma once

#include "core/motion/course.h"
#include "editor/document/document.h"

#include <QAbstractTableModel>

namespace waymark {

/// A row for each point of one route, and for a closed route one more for the return to its first.
class PointsModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { X, Y, Speed, Wait, Face, Event, Distance, Arrival, ColumnCount };

    PointsModel(Document &document, QObject *parent) : QAbstractTableModel(parent), document_(document) {}

    /// `spawn` is the one whose unit the times are for, if any walks this route.
    void show(std::optional<std::size_t> route, std::optional<std::size_t> spawn);
    [[nodiscard]] std::optional<std::size_t> route() const { return route_; }
    [[nodiscard]] std::size_t pointAt(int row) const { return static_cast<std::size_t>(row) % drawn_.points.size(); }

    [[nodiscard]] int rowCount(const QModelIndex & /*parent*/ = {}) const override {
        return static_cast<int>(arrivals_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex & /*parent*/) const override { return ColumnCount; }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    bool setArrival(int row, double seconds);
    bool refuse(const QString &why);

    Document &document_;
    std::optional<std::size_t> route_;
    std::optional<Spawn> spawn_;
    Route drawn_;
    WalkedRoute walked_;
    std::unique_ptr<Course> course_;
    std::vector<double> arrivals_;
};

} // namespace waymark
