#include "ui/screens/interlevel.hpp"

#include <algorithm>
#include <set>

#include "defs/screens/screens.hpp"

namespace gehenna::ui {
namespace {

using defs::Interlevel;

/// What an interlevel's conditions ask about.
class Journey {
public:
    Journey(const scene::Scene& scene, const defs::Definitions& defs) : entering_(scene.tally.is_entering()) {
        std::set<Name> secret_maps;
        for (const auto& [map, level] : defs.levels) {
            if (!level.secret_exit_unplanned && level.secret_next != level.next) secret_maps.insert(level.secret_next);
        }
        const Name map = entering_ ? scene.tally.next : scene.tally.finished;
        here_ = defs::parse_level_name(map).value_or(defs::LevelNumber{});
        is_secret_ = secret_maps.contains(map);
        for (const Name visited : scene.visited) {
            const defs::LevelNumber number = defs::parse_level_name(visited).value_or(defs::LevelNumber{});
            if (number.episode != here_.episode) continue;
            visited_.insert(number.map);
            secret_visited_ |= secret_maps.contains(visited);
        }
    }

    bool meets(const std::vector<Interlevel::Condition>& conditions) const {
        return std::all_of(conditions.begin(), conditions.end(),
                           [this](Interlevel::Condition it) { return meets(it); });
    }

private:
    bool meets(Interlevel::Condition condition) const {
        using enum Interlevel::Condition::Test;
        switch (condition.test) {
        case MapAbove: return here_.map > condition.map;
        case MapIs: return here_.map == condition.map;
        case Visited: return visited_.contains(condition.map);
        case NotSecret: return !is_secret_;
        case SecretVisited: return secret_visited_;
        case Tally: return !entering_;
        case Entering: return entering_;
        default: return true;
        }
    }

    bool entering_;
    defs::LevelNumber here_;
    bool is_secret_ = false, secret_visited_ = false;
    std::set<int> visited_;  ///< In this episode.
};

}  // namespace

void InterlevelPlayer::tick(const scene::Scene& scene, const defs::Definitions& defs) {
    const Name lump = scene.phase == scene::Phase::Tally ? scene.interlevel : Name();
    if (lump != lump_ || scene.tally.is_entering() != entering_) {
        lump_ = lump;
        entering_ = scene.tally.is_entering();
        playing_.clear();
        if (const Interlevel* interlevel = defs.screens->interlevel(lump)) start(*interlevel, scene, defs);
        return;
    }
    for (Playing& playing : playing_) {
        if (playing.tics_left == 0 || --playing.tics_left > 0) continue;
        playing.frame = (playing.frame + 1) % playing.animation->frames.size();
        playing.tics_left = duration(playing.animation->frames[playing.frame]);
    }
}

bool InterlevelPlayer::draw(const Painter& painter, const scene::Scene& scene) const {
    const Interlevel* interlevel = painter.art.defs().screens->interlevel(scene.interlevel);
    if (!interlevel) return false;
    painter.page(interlevel->background);
    for (const auto& [animation, frame, tics_left] : playing_) {
        painter.picture(animation->frames[frame].picture, {animation->x, animation->y});
    }
    return true;
}

void InterlevelPlayer::start(const Interlevel& interlevel, const scene::Scene& scene, const defs::Definitions& defs) {
    const Journey journey(scene, defs);
    for (const Interlevel::Layer& layer : interlevel.layers) {
        if (!journey.meets(layer.conditions)) continue;
        for (const Interlevel::Animation& animation : layer.animations) {
            if (!journey.meets(animation.conditions)) continue;
            const Interlevel::Frame& first = animation.frames.front();
            const int tics = duration(first);
            playing_.push_back({&animation, 0, first.starts_part_way && tics > 0 ? 1 + random_.below(tics) : tics});
        }
    }
}

int InterlevelPlayer::duration(const Interlevel::Frame& frame) {
    return frame.least_tics + random_.below(frame.most_tics - frame.least_tics + 1);
}

}  // namespace gehenna::ui
