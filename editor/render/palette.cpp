#include "editor/render/palette.h"

#include <algorithm>
#include <cmath>

namespace waymark {

void Palette::learn(const QImage &picture) {
    for (const QRgb pixel : pixelsOf(picture)) {
        Bin &bin = bins_[binOf(pixel)];
        ++bin.count;
        bin.sum = {bin.sum[0] + qRed(pixel), bin.sum[1] + qGreen(pixel), bin.sum[2] + qBlue(pixel)};
    }
}

std::vector<std::uint8_t> Palette::choose() {
    struct Group {
        std::span<Bin> bins;
        Bin total;
        std::size_t widest = 0;
        double spread = 0;
    };
    const auto groupOf = [](std::span<Bin> bins) {
        Group group{bins};
        for (const Bin &bin : bins) {
            group.total.count += bin.count;
            std::ranges::transform(group.total.sum, bin.sum, group.total.sum.begin(), std::plus());
        }
        for (std::size_t channel = 0; channel < 3 && bins.size() > 1; ++channel) {
            double spread = 0;
            // The root keeps wide plain ground from taking the colours that small sprites need.
            for (const Bin &bin : bins)
                spread += std::sqrt(bin.count) * std::pow(bin.mean(channel) - group.total.mean(channel), 2);
            if (spread > group.spread) {
                group.spread = spread;
                group.widest = channel;
            }
        }
        return group;
    };

    std::erase_if(bins_, [](const Bin &bin) { return bin.count == 0; });
    std::vector<Group> groups{groupOf(bins_)};
    while (groups.size() < unknown) {
        Group &widest = *std::ranges::max_element(groups, {}, &Group::spread);
        const auto upper = std::ranges::partition(
            widest.bins, [&](const Bin &bin) { return bin.mean(widest.widest) < widest.total.mean(widest.widest); });
        if (upper.empty() || upper.size() == widest.bins.size())
            break;
        widest = groupOf(widest.bins.first(widest.bins.size() - upper.size()));
        groups.push_back(groupOf(upper));
    }

    std::vector<std::uint8_t> bytes;
    for (const Group &group : groups) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            bytes.push_back(static_cast<std::uint8_t>(std::lround(group.total.mean(channel))));
        colors_.push_back(qRgb(bytes.end()[-3], bytes.end()[-2], bytes.end()[-1]));
    }
    return bytes;
}

std::uint8_t Palette::indexOf(QRgb color) {
    std::uint8_t &index = nearest_[binOf(color)];
    if (index == unknown) {
        const auto gap = [&](QRgb other) {
            const std::array apart{qRed(other) - qRed(color), qGreen(other) - qGreen(color),
                                   qBlue(other) - qBlue(color)};
            return apart[0] * apart[0] + apart[1] * apart[1] + apart[2] * apart[2];
        };
        index = static_cast<std::uint8_t>(std::ranges::min_element(colors_, {}, gap) - colors_.begin());
    }
    return index;
}

} // namespace waymark
