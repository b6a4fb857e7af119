// The system-exclusive messages of General MIDI, Roland's GS and Yamaha's XG that change which notes are heard.

#include <optional>

#include "audio/song_formats.hpp"

namespace gehenna::audio {
namespace {

constexpr int roland = 0x41, yamaha = 0x43, universal = 0x7E, universal_real_time = 0x7F;

Message reset_to(MidiStandard standard) {
    return Message::of(Message::Kind::Reset, 0, static_cast<int>(standard));
}

/// GS and XG write bytes to addresses of three parts.
struct Address {
    int block = 0, part = 0, item = 0;
};

std::optional<Message> gs_setting(Address address, int value) {
    using enum Message::Kind;
    constexpr int system_block = 0x00, patch_block = 0x40, first_part = 0x10;
    constexpr int reset = 0x7F, master_volume = 0x04, master_key_shift = 0x05, rhythm_part = 0x15, key_shift = 0x16;
    if (address.part == 0 && address.item == reset && (address.block == patch_block || address.block == system_block))
        return reset_to(MidiStandard::GmOrGs);
    if (address.block != patch_block) return std::nullopt;
    if (address.part == 0 && address.item == master_volume) return Message::of(MasterVolume, 0, value);
    if (address.part == 0 && address.item == master_key_shift) return Message::of(MasterKeyShift, 0, value);

    // The drums' part comes first, and then the other channels in order.
    const int part = address.part - first_part;
    if (part < 0 || part >= midi_channels) return std::nullopt;
    const int channel = part == 0 ? percussion_channel : part <= percussion_channel ? part - 1 : part;
    if (address.item == rhythm_part) return Message::of(Percussion, channel, value);
    if (address.item == key_shift) return Message::of(KeyShift, channel, value);
    return std::nullopt;
}

std::optional<Message> xg_setting(Address address, int value) {
    using enum Message::Kind;
    constexpr int system_block = 0x00, part_block = 0x08;
    constexpr int master_volume = 0x04, transpose = 0x06, system_on = 0x7E, reset_all = 0x7F, part_mode = 0x07,
                  note_shift = 0x08;
    if (address.block == system_block && address.part == 0) {
        if (address.item == system_on || address.item == reset_all) return reset_to(MidiStandard::Xg);
        if (address.item == master_volume) return Message::of(MasterVolume, 0, value);
        if (address.item == transpose) return Message::of(MasterKeyShift, 0, value);
    } else if (address.block == part_block && address.part < midi_channels) {
        if (address.item == part_mode) return Message::of(Percussion, address.part, value);
        if (address.item == note_shift) return Message::of(KeyShift, address.part, value);
    }
    return std::nullopt;
}

std::optional<Message> universal_setting(int maker, ByteReader& reader) {
    constexpr int general_midi = 0x09, gm_on = 0x01, gm2_on = 0x03;
    constexpr int device_control = 0x04, master_volume = 0x01, coarse_tuning = 0x04;
    const int topic = reader.u8();
    const int item = reader.u8();
    if (maker == universal && topic == general_midi && item == gm_on) return reset_to(MidiStandard::GmOrGs);
    if (maker == universal && topic == general_midi && item == gm2_on) return reset_to(MidiStandard::Gm2);
    reader.skip(1);
    const int value = reader.u8() & 127;
    if (maker != universal_real_time || topic != device_control || reader.overran()) return std::nullopt;
    if (item == master_volume) return Message::of(Message::Kind::MasterVolume, 0, value);
    if (item == coarse_tuning) return Message::of(Message::Kind::MasterKeyShift, 0, value);
    return std::nullopt;
}

}  // namespace

std::vector<Message> read_system_exclusive(ByteView data) {
    constexpr int end_mark = 0xF7, gs_model = 0x42, gs_write = 0x12, xg_model = 0x4C, xg_write = 0x10;
    ByteReader reader(!data.empty() && data.back() == end_mark ? data.first(data.size() - 1) : data);
    const int maker = reader.u8();
    const int device = reader.u8();
    std::vector<Message> messages;
    const auto write_settings = [&](auto setting, std::size_t checksum_size) {
        for (Address address{reader.u8(), reader.u8(), reader.u8()}; reader.remaining() > checksum_size;
             ++address.item) {
            if (const std::optional<Message> message = setting(address, reader.u8() & 127))
                messages.push_back(*message);
        }
    };
    if (maker == roland) {
        if (reader.u8() == gs_model && reader.u8() == gs_write) write_settings(gs_setting, 1);
    } else if (maker == yamaha) {
        if ((device & 0xF0) == xg_write && reader.u8() == xg_model) write_settings(xg_setting, 0);
    } else if (const std::optional<Message> message = universal_setting(maker, reader)) {
        messages.push_back(*message);
    }
    return messages;
}

}  // namespace gehenna::audio
