#include "demo/command_format.hpp"

namespace gehenna::demo {
namespace {

using scene::Command;

constexpr std::uint8_t play_actions = Command::jump | Command::toggle_god | Command::toggle_noclip;
// The other bits of the actions byte. Each brings more bytes after it, in this order.
constexpr std::uint8_t saves_game = 2, loads_game = 4, looks = 32;

std::uint8_t known_actions(CommandFormat format) {
    return (format.extended ? play_actions : 0) | (format.many_weapons ? Command::later_weapon : 0);
}

}  // namespace

std::optional<StoredCommand> read_command(ByteReader& in, CommandFormat format) {
    const std::uint8_t first = in.u8();
    if (first == end_marker) return std::nullopt;
    Command command;
    command.forward = format.buttons_first ? in.i8() : static_cast<std::int8_t>(first);
    command.strafe = in.i8();
    command.turn = format.long_turns ? in.i16() : static_cast<std::int16_t>(in.u8() << 8);
    command.buttons = format.buttons_first ? first : in.u8();
    const std::uint8_t actions = format.has_actions() ? in.u8() : 0;
    command.actions = actions & known_actions(format);
    // Each names a save slot.
    if ((actions & saves_game) != 0) in.skip(1);
    if ((actions & loads_game) != 0) in.skip(1);
    if ((actions & looks) != 0) command.look = in.i16();
    return StoredCommand{command, (actions & loads_game) != 0};
}

void write_command(ByteWriter& out, const Command& command, CommandFormat format) {
    if (format.buttons_first) out.u8(command.buttons);
    out.u8(command.forward);
    out.u8(command.strafe);
    format.long_turns ? out.u16(command.turn) : out.u8(command.turn >> 8);
    if (!format.buttons_first) out.u8(command.buttons);
    if (!format.has_actions()) return;
    out.u8(command.actions | (command.look != 0 ? looks : 0));
    if (command.look != 0) out.u16(command.look);
}

Command storable(Command command, CommandFormat format) {
    if (format.buttons_first && command.buttons == end_marker) command.buttons = 0;
    if (!format.buttons_first && static_cast<std::uint8_t>(command.forward) == end_marker) ++command.forward;
    if (!format.long_turns) command.turn = static_cast<std::int16_t>((command.turn + 128) & ~255);
    command.actions &= known_actions(format);
    if (!format.extended) command.look = 0;
    return command;
}

}  // namespace gehenna::demo
