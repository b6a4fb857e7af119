#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "frontend/files/history.hpp"
#include "frontend/game/loaded.hpp"
#include "frontend/loop/screen.hpp"
#include "frontend/screens/menu_input.hpp"
#include "frontend/timing/tic_clock.hpp"
#include "ui/menu/game_shelves.hpp"

namespace gehenna::frontend {

/// What the start screen offers.
struct GameChoices {
    /// The installed games that suit the files asked for; and if none were, what was played lately and is still there.
    static GameChoices find(const loading::FileNames& asked, const History& history);

    std::vector<ui::GameShelves::Shelf> shelves;
    std::vector<loading::FileNames> games;  ///< One for each card.
    int last_played = 0;
};

/// Asks which game to play.
class StartScreen final : public Screen {
public:
    struct Starter {
        /// May throw `Refusal`, which the screen shows.
        std::function<Loaded(const loading::FileNames&)> load;
        std::function<std::unique_ptr<Screen>(Loaded)> start;
    };

    /// `choices` are those for `asked`, and must not be empty. The history and the settings must outlive it. Throws
    /// `Refusal` if none of the IWADs can be read.
    StartScreen(GameChoices choices, loading::FileNames asked, const History& history, settings::Video& video,
                Starter starter);

    ScreenState state() const override;
    void handle(const controls::Event& event) override;
    void advance(Seconds time, const controls::Sticks& sticks) override;
    void start_frame(options::Size size) override;
    Frame finish_frame() override { return {canvas_, graphics_.palette()}; }
    std::unique_ptr<Screen> leave() override { return picked_ ? starter_.start(std::move(*picked_)) : nullptr; }

private:
    void choose(const std::optional<ui::Input>& input);
    void add_files(const std::vector<std::string>& files);
    void pick(const loading::FileNames& game);
    void read_next_picture();

    GameChoices choices_;
    loading::FileNames asked_;
    const History& history_;
    settings::Video& video_;
    Starter starter_;

    // The letters and colours are those of one of the games.
    std::shared_ptr<const game::Content> content_;
    gfx::Graphics graphics_{content_->archive, content_->defs};
    ui::Art art_{graphics_};
    ui::GameShelves shelves_{art_, choices_.shelves, choices_.last_played};
    std::size_t pictures_read_ = 0;

    MenuInput menu_input_;
    TicClock clock_;
    gfx::Canvas canvas_;
    std::optional<Loaded> picked_;
    bool stale_ = true;
    bool cancelled_ = false;
};

}  // namespace gehenna::frontend
