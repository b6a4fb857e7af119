#pragma once

#include <optional>

#include "frontend/sources/command_source.hpp"

namespace gehenna::frontend {

/// The title page, the credits and the WAD's own demos, in turn. It plays on behind the menu.
class TitleLoop final : public CommandSource {
public:
    /// Shows the first page.
    TitleLoop(Presentation& presentation, const Services& services) : CommandSource(presentation, services) {
        show_next();
    }

    Session* session() override { return session_ ? &*session_ : nullptr; }
    std::string_view forbids(Privilege privilege) const override {
        return privilege == Privilege::Load ? "" : "Start a game first";
    }

private:
    bool stopped() const override;
    void run_tic(const PlayerInput& input) override;
    void show_next();
    bool show_demo(Name lump, Presentation::Transition transition);

    std::optional<Session> session_;
    demo::Demo demo_;
    std::size_t next_step_ = 0;
    std::optional<bool> melts_away_;  ///< Of the step being shown.
    int page_tics_left_ = 0;
};

}  // namespace gehenna::frontend
