#pragma once

#include <utility>

#include "frontend/sources/local_player.hpp"

namespace gehenna::frontend {

/// Live play at this screen. Any other players, as in a demo that was taken over, stand still.
class LocalSource final : public CommandSource {
public:
    LocalSource(Session session, Presentation& presentation, const Services& services)
        : CommandSource(presentation, services), session_(std::move(session)) {}

    Session* session() override { return &session_; }
    bool live() const override { return true; }
    std::string_view forbids(Privilege privilege) const override;
    bool use_loads_save() const override;

    void press(controls::Action action) override;
    void move_mouse(int right, int up, const PlayerInput& input) override;

    bool send_as_command(const scene::Cheat& cheat) override;

    compose::Shot shot() const override;
    bool steered() const override { return !presentation().scene().paused; }

private:
    void run_tic(const PlayerInput& input) override;
    scene::Command take_command(const PlayerInput& input);
    void rewind(const PlayerInput& input);

    Session session_;
    LocalPlayer player_;
    std::uint8_t cheats_asked_ = 0;  ///< Bits of `Command::actions`.
    int tics_rewinding_ = 0;
};

}  // namespace gehenna::frontend
