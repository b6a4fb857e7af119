#pragma once

#include "solve/bot.hpp"

namespace gehenna::solve {

/// A level, and the commands that brought it from its start to where it is.
struct Run {
    sim::Level level;
    std::vector<scene::Command> commands;
};

void play_tic(sim::Level& level, const scene::Command& command);

/// Plays along a route a second or two at a time. It tries each stretch in several styles, and keeps the best.
class LegPlayer {
public:
    struct Result {
        enum class Kind : std::uint8_t { Advanced, Waited, Done, Stuck, Killed };
        Kind kind{};
        LinkId obstacle = LinkId::None;  ///< Where it was stuck, or waited.
    };

    struct Effort {
        int tries = 0;
        bool thorough = false;  ///< It uses them all, and does not settle for the first that went well.
        double caution = 1;     ///< The weight of health and kills, against getting on.
    };

    LegPlayer(const Graph& graph, const Route& route, Dice& dice) : graph_(graph), route_(route), dice_(dice) {}

    /// Adds one stretch to `run`, unless it is stuck or killed.
    Result advance(Run& run, Sandbox& sandbox, const Effort& effort);

private:
    struct Attempt {
        sim::Level level;
        std::vector<scene::Command> commands;
        int pause = 0;  ///< How many of those lead to a moment on firm ground, some way before the end.
        double progress = 0, score = 0;
        AreaId furthest = AreaId::None;
        ActorId barrel = ActorId::None;  ///< The last that was in the way.
        bool done = false, waited = false, hurt = false, alive = true;
        bool useful = false;  ///< It got on, waited for something, gained something, or hurt an enemy.
    };

    void play(Attempt& attempt, const Nearby& nearby, Style style, int length);
    void lie_in_wait(Attempt& attempt) const;
    void judge(Attempt& attempt, const sim::Level& start, const Nearby& nearby, double caution) const;
    LinkId obstacle_after(AreaId area) const;

    const Graph& graph_;
    const Route& route_;
    Dice& dice_;
    Attempt best_, latest_;
};

}  // namespace gehenna::solve
