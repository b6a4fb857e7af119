#include "net/tic_command.hpp"

namespace gehenna::net {

using Field = CommandChange::Field;

CommandChange change_between(const TicCommand& last, const TicCommand& next) {
    const scene::Command &before = last.command, &now = next.command;
    CommandChange change{.values = next};
    change.fields.set(Field::Forward, now.forward != before.forward);
    change.fields.set(Field::Strafe, now.strafe != before.strafe);
    change.fields.set(Field::Turn, now.turn != before.turn);
    change.fields.set(Field::Buttons, now.buttons != before.buttons);
    change.fields.set(Field::Consistency, next.consistency != last.consistency);
    // These three do not last: a command that leaves them out has none.
    change.fields.set(Field::Chat, next.chat != 0);
    change.fields.set(Field::Checksum, next.checksum.has_value());
    change.fields.set(Field::ActionsAndLook, now.actions != 0 || now.look != 0);
    return change;
}

TicCommand after_change(const TicCommand& last, const CommandChange& change) {
    const TicCommand nothing;
    const auto changed_or = [&](Field field, const TicCommand& otherwise) -> const TicCommand& {
        return change.fields.has(field) ? change.values : otherwise;
    };
    return {.command = {.forward = changed_or(Field::Forward, last).command.forward,
                        .strafe = changed_or(Field::Strafe, last).command.strafe,
                        .turn = changed_or(Field::Turn, last).command.turn,
                        .buttons = changed_or(Field::Buttons, last).command.buttons,
                        .actions = changed_or(Field::ActionsAndLook, nothing).command.actions,
                        .look = changed_or(Field::ActionsAndLook, nothing).command.look},
            .chat = changed_or(Field::Chat, nothing).chat,
            .consistency = changed_or(Field::Consistency, last).consistency,
            .checksum = changed_or(Field::Checksum, nothing).checksum};
}

}  // namespace gehenna::net
