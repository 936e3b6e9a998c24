#include "editor/panels/speeds_panel.h"

#include "core/level/names.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/number_box.h"
#include "editor/panels/widgets.h"

#include "editor/document/readouts.h"
#include <QGridLayout>
#include <QSlider>

namespace waymark {
namespace {

/// A slider that gives low values more room, since that is where a few pixels a second can be felt.
class SpeedSlider : public QSlider {
public:
    static constexpr int steps = 1000;

    SpeedSlider(double least, double top, bool endsInstant)
        : QSlider(Qt::Horizontal), least_(least), top_(top), endsInstant_(endsInstant) {
        setRange(0, steps);
        setSingleStep(10);
        setPageStep(100);
    }

    [[nodiscard]] Value amount() const {
        if (endsInstant_ && value() == steps)
            return {};
        return std::max(least_, std::round(top_ * square(static_cast<double>(value()) / steps)));
    }
    void showAmount(const Value &shown) {
        const QSignalBlocker quiet(this);
        const auto *number = std::get_if<double>(&shown);
        if (!isSliderDown() && shown != amount())
            setValue(number != nullptr ? qRound(std::min(std::sqrt(*number / top_) * steps, steps - 1.0)) : steps);
    }

    // Qt moves the handle to a click before it says that a drag has begun.
    std::function<void()> grabbed;
    std::function<void()> dropped;

protected:
    void mousePressEvent(QMouseEvent *event) override {
        grabbed();
        QSlider::mousePressEvent(event);
    }
    void mouseReleaseEvent(QMouseEvent *event) override {
        QSlider::mouseReleaseEvent(event);
        dropped();
    }

private:
    double least_;
    double top_;
    bool endsInstant_;
};

} // namespace

SpeedsPanel::SpeedsPanel(Document &document, const Preview &preview)
    : document_(document), preview_(preview), drag_(document), grid_(new QGridLayout(this)),
      unitTitle_((new PlainLabel({}, "heading", "speedsUnit"))->live()),
      towerTitle_((new PlainLabel({}, "heading", "speedsTower"))->live()) {
    grid_->setContentsMargins(12, 8, 12, 8);
    grid_->setVerticalSpacing(3);
    grid_->setHorizontalSpacing(8);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(unitTitle_, 0, 0, 1, 3);
    addSlider(&Level::unitTypes, unitType_, "speed", 600);
    addSlider(&Level::unitTypes, unitType_, "accel", 2000);
    addSlider(&Level::unitTypes, unitType_, "decel", 2000);
    grid_->setRowMinimumHeight(grid_->rowCount(), 4);
    grid_->addWidget(towerTitle_, grid_->rowCount(), 0, 1, 3);
    addSlider(&Level::towerTypes, towerType_, "bulletSpeed", 1500);

    connect(&document, &Document::changed, this, &SpeedsPanel::refresh);
    connect(&document, &Document::settled, this, &SpeedsPanel::refresh);
    connect(&preview, &Preview::followedChanged, this, &SpeedsPanel::refresh);
    refresh();
}

template <class T>
void SpeedsPanel::addSlider(SharedList<T> Level::*types, const std::optional<std::size_t> &type, std::string_view key,
                            double top) {
    const Field<T> &field = *findField<T>(key);
    auto *slider = new SpeedSlider(field.range.aboveMin ? 5 : 0, top, !field.unset.empty());
    auto *box = new NumberBox(translated(field.unit), translated(field.unset));
    slider->setObjectName(toQt(key) + "Slider");
    box->setObjectName(toQt(key) + "Box");
    box->setAlignment(Qt::AlignRight);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const int row = grid_->rowCount();
    grid_->addWidget(new PlainLabel(translated(field.label)), row, 0);
    for (QWidget *control : std::initializer_list<QWidget *>{slider, box}) {
        control->setAccessibleName(translated(field.label));
        control->setToolTip(translated(field.help));
        grid_->addWidget(control, row, control == slider ? 1 : 2);
    }

    const QString stepName = tr("Change %1").arg(translated(field.label));
    const auto set = [this, types, &type, &field, stepName](const Value &value) {
        const auto change = [&](Level &level, Selection &) { field.set((level.*types).edit(type.value_or(0)), value); };
        if (const auto refusal = refusalOf(field, value))
            Q_EMIT document_.refused(*refusal);
        else if (drag_.active())
            drag_.preview(change);
        else if (type)
            document_.edit(stepName, change);
    };
    slider->grabbed = [this, stepName] { drag_.begin(stepName); };
    slider->dropped = [this] { drag_.commit(); };
    connect(slider, &QSlider::valueChanged, this, [slider, set] { set(slider->amount()); });
    connect(box, &NumberBox::edited, this,
            [set](std::optional<double> number) { set(number ? Value(*number) : Value()); });
    connect(box, &NumberBox::refused, &document_, &Document::refused);

    refreshers_.emplace_back([this, types, &type, &field, slider, box] {
        const Value value = field.get(type ? (document_.level().*types)[*type] : T{});
        slider->showAmount(value);
        box->showValue(value == Value{} ? std::nullopt : std::optional(std::get<double>(value)));
        slider->setEnabled(type.has_value());
        box->setEnabled(type.has_value());
    });
}

void SpeedsPanel::refresh() {
    const Level &level = document_.level();
    if (!drag_.active()) {
        const Indexes &selected = document_.selection().towerTypes;
        const auto tower = preview_.watchedTower();
        unitType_ = preview_.followedType();
        towerType_ = tower ? indexOf(level.towerTypes, level.towers[*tower].type) : std::nullopt;
        if (!selected.empty())
            towerType_ = *selected.begin();
    }
    unitTitle_->setText(unitType_ ? tr("CHARACTER · %1").arg(toQt(level.unitTypes[*unitType_].name)) : tr("CHARACTER"));
    towerTitle_->setText(towerType_ ? tr("BULLETS · %1").arg(toQt(level.towerTypes[*towerType_].name)) : tr("BULLETS"));
    for (const auto &refresher : refreshers_)
        refresher();
}

} // namespace waymark
