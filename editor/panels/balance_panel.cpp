#include "editor/panels/balance_panel.h"

#include "core/level/error.h"
#include "editor/formats/qt_values.h"
#include "editor/panels/number_box.h"
#include "editor/panels/plot.h"
#include "editor/render/colors.h"

#include <QComboBox>
#include <QFormLayout>

namespace waymark {
namespace {

Interval usualRange(const Knob &knob) {
    const double value = knob.value.value_or(200);
    if (knob.field->range.min < 0) // a coordinate
        return {value - 200, value + 200};
    return {value / 4, std::min(knob.field->range.max, value > 0 ? 2 * value : (knob.field->unit == "s" ? 5 : 100))};
}

/// As in "Tower type arrow · Range".
QString titleOf(const Knob &knob) {
    static const std::map<QString, const char *> owners{{"unitTypes", phrase("Unit type %1")},
                                                        {"towerTypes", phrase("Tower type %1")},
                                                        {"spawns", phrase("Spawn %1")},
                                                        {"towers", phrase("Tower %1")}};
    const QString key = toQt(knob.key);
    const auto owner = owners.find(key.section('.', 0, 0));
    if (owner == owners.end())
        return translated(knob.field->label);
    const QString name = key.section('.', 1, -2);
    bool indexed = false; // a key counts from 0, and the outline from 1
    const int index = name.toInt(&indexed);
    indexed = indexed && !owner->first.endsWith("Types");
    return translated(owner->second).arg(indexed ? '#' + QString::number(index + 1) : name) + " · " +
           translated(knob.field->label);
}

/// Some thirty round values that the field can hold.
std::vector<double> valuesIn(Interval range, const FieldInfo &field) {
    const double rough = std::max(range.end - range.begin, 1e-6) / 30;
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    const double step = std::max(magnitude * (rough / magnitude < 1.5 ? 1 : (rough / magnitude < 3.5 ? 2 : 5)),
                                 field.kind == FieldKind::Whole ? 1.0 : 0.0);
    std::vector<double> values = stepsBetween(std::floor(range.begin / step + 1e-9) * step, range.end, step);
    std::erase_if(values, [&](double value) { return !field.range.holds(value); });
    return values;
}

} // namespace

BalancePanel::BalancePanel(Document &document, Preview &preview)
    : RunPanel(document, preview), key_(new QComboBox), from_(new NumberBox({})), to_(new NumberBox({})),
      plot_(new Plot("leaksByValue", tr("Leaks"))) {
    key_->setObjectName("knob");
    key_->setAccessibleName(tr("Vary"));
    key_->setMaxVisibleItems(24);
    key_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    from_->setObjectName("sweepFrom");
    to_->setObjectName("sweepTo");
    plot_->setStatusTip(tr("Leaks for each value · the line is the level's own value · click or ← → to take another"));
    auto *controls = new QWidget;
    auto *form = new QFormLayout(controls);
    form->addRow(tr("Vary"), key_);
    form->addRow(tr("From"), from_);
    form->addRow(tr("To"), to_);
    layOut({{controls, 2}, {plot_, 3}});

    connect(key_, &QComboBox::activated, this, [this] {
        range_.reset();
        refresh();
    });
    for (NumberBox *box : {from_, to_}) {
        connect(box, &NumberBox::refused, &document, &Document::refused);
        connect(box, &NumberBox::edited, this, [this, box](std::optional<double> value) {
            const double other = (box == from_ ? to_ : from_)->typed().value_or(0);
            range_ = Interval{std::min(other, value.value_or(0)), std::max(other, value.value_or(0))};
            refresh();
        });
    }
    connect(plot_, &Plot::clicked, this, &BalancePanel::takeValue);
    connect(&document, &Document::replaced, this, [this] {
        range_.reset();
        refresh();
    });
}

void BalancePanel::listKeys(const Level &level) {
    std::vector<std::string> keys = knobKeys(level);
    if (keys == keys_)
        return;
    keys_ = std::move(keys);
    const QVariant chosen = key_->currentData();
    key_->clear();
    for (const std::string &key : keys_)
        key_->addItem(titleOf(findKnob(level, key)), toQt(key));
    if (key_->findData(chosen) < 0)
        range_.reset();
    key_->setCurrentIndex(
        std::max(0, range_ ? key_->findData(chosen) : key_->findData(".range", Qt::UserRole, Qt::MatchEndsWith)));
}

void BalancePanel::showRun(const std::shared_ptr<const Run> &run) {
    listKeys(run->level);
    const Knob knob = findKnob(run->level, keys_[key_->currentIndex()]);
    const Interval range = range_.value_or(usualRange(knob));
    range_ = range;
    from_->showValue(range.begin);
    to_->showValue(range.end);
    plot_->setMarker(knob.value);

    const Variation variation{knob, valuesIn(range, *knob.field)};
    Level level = run->level;
    if (!variation.values.empty())
        knob.set(level, variation.values.front());
    if (variation_ && variation_->knob.key == knob.key && variation_->values == variation.values && level == swept_)
        return;
    variation_ = variation;
    swept_ = level;
    job_.cancel();
    if (variation.values.empty() || std::ranges::count(level.spawns, EndAction::Leak, &Spawn::end) == 0)
        return showMessage(variation.values.empty() ? tr("That number cannot have any of those values")
                                                    : tr("Add a wave to see how its leaks depend on a number"));

    showMessage(tr("Simulating…"));
    job_.start([this, level, variation](const std::stop_token &stop) -> BackgroundJob::Delivery {
        const auto tell = [&](std::size_t done, std::size_t total) {
            job_.report(stop, [=, this] { showMessage(tr("Simulating… %1 of %2").arg(done).arg(total)); });
        };
        try {
            Plot::Series leaks{tr("Leaks"), colors::bad};
            for (const SweepRow &row : sweep(level, std::span(&variation, 1), tell, stop))
                leaks.points.push_back({variation.values[leaks.points.size()], static_cast<double>(row.leaked)});
            return [=, this] {
                plot_->setSeries({leaks}, {variation.values.front(), variation.values.back()},
                                 translated(variation.knob.field->unit), {});
            };
        } catch (const Error &fault) {
            return [this, text = toQt(fault.what())] { showMessage(text); };
        }
    });
}

void BalancePanel::takeValue(double near) {
    if (!variation_ || variation_->values.empty())
        return;
    const double value = std::ranges::min(variation_->values, {}, [&](double one) { return std::abs(one - near); });
    const Knob knob = variation_->knob;
    document().edit(tr("Change %1").arg(translated(knob.field->label)),
                    [&](Level &level, Selection &) { knob.set(level, value); });
}

void BalancePanel::showMessage(const QString &text) {
    plot_->setSeries({}, {}, {}, text);
}

} // namespace waymark
