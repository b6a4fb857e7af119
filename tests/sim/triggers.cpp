#include "triggers.hpp"

namespace gehenna::test {

Plan trigger_room(Compatibility level) {
    return hall({}, 48).under(level);
}

Plan tagged_room(Room target, Compatibility level) {
    Plan plan = trigger_room(level);
    target.tag = target_tag;
    plan.room({1000, 0}, {1128, 128}, target);
    plan.room({1128, 0}, {1256, 128},
              {.floor = -64, .ceiling = 96, .light = 64, .special = 7, .floor_flat = other_flat});
    plan.room({872, 0}, {1000, 128}, {.floor = 32, .ceiling = 192, .light = 160});
    plan.room({1000, 128}, {1128, 256}, {.floor = 80, .ceiling = 160, .light = 224});
    return plan;
}

Play set_off(Plan plan, Trigger trigger) {
    const LineId line = trigger.by == Trigger::By::Walking
                            ? plan.tripwire({1, 64}, {1, -64}, trigger.special, target_tag)
                            : plan.trigger({48, 0}, trigger.special, target_tag);
    Play play(plan);
    switch (trigger.by) {
    case Trigger::By::Walking: play.run(1, sprint); break;
    case Trigger::By::Using: play.use(); break;
    case Trigger::By::Shooting: play.shoot(); break;
    }
    CHECK(play.level().lines[line].special == (trigger.repeats ? trigger.special : 0));
    return play;
}

void for_each(const Plan& plan, std::initializer_list<Trigger> triggers, const std::function<void(Play&)>& check) {
    for (const Trigger& trigger : triggers) {
        CAPTURE(trigger.special);
        Play play = set_off(plan, trigger);
        check(play);
    }
}

void check_moves(const Plan& plan, std::initializer_list<Trigger> triggers, Part part, double goal, double speed) {
    const map::Document::Sector& target = plan.document.sectors[index_of(second_sector)];
    const double start = part == Part::Floor ? target.floor : target.ceiling;
    for_each(plan, triggers, [&](Play& play) {
        const auto height = [&] { return part == Part::Floor ? play.floor() : play.ceiling(); };
        CHECK(height() == (goal > start ? start + speed : start - speed));
        play.run(20_seconds);
        CHECK(height() == goal);
    });
}

}  // namespace gehenna::test
