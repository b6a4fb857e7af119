#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/art.hpp"
#include "ui/draw/layout.hpp"
#include "ui/input.hpp"
#include "ui/menu/host.hpp"
#include "ui/request.hpp"

namespace gehenna::ui {

/// The menus, as a stack of pages. While it is open it takes all input, and is drawn last.
class Menu {
public:
    enum class FirstPage : std::uint8_t { Main, Load, Save, Options, Help, EndGame, Quit };

    Menu(const Art& art, MenuHost host);
    Menu(Menu&&) noexcept;
    Menu& operator=(Menu&&) noexcept;
    ~Menu();

    bool is_open() const { return !pages_.empty(); }
    Requests open(FirstPage first = FirstPage::Main);
    Requests open(std::unique_ptr<Page> page);
    /// Opens on a question, and makes the request if the answer is yes.
    Requests ask(std::string question, const Request& request);
    void close();
    /// Opens a box with a report of any length and spelling, such as why a save failed.
    void alert(std::string heading, std::string text);

    Requests handle(const Input& input);
    /// 35 times a second.
    void tick() { ++tic_; }
    void draw(gfx::Canvas& canvas);

    /// Whether a name is being typed, so that letter keys must not also act as buttons.
    bool takes_text() const;
    /// The id of the `option::Binding` that waits for a key. The program binds the next one itself, or none on
    /// Escape, and then calls `end_capture`.
    std::optional<int> capturing() const;
    void end_capture();

private:
    Requests carry_out(Reaction reaction, const Page* source = nullptr);

    const Art* art_;
    std::unique_ptr<const MenuHost> host_;  ///< Pages refer to it.
    std::vector<std::unique_ptr<Page>> pages_;
    Layout layout_;  ///< As last drawn, for the pointer.
    int tic_ = 0;
};

}  // namespace gehenna::ui
