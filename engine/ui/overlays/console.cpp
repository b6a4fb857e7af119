#include "ui/overlays/console.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gehenna::ui {
namespace {

constexpr int longest_command = 200;
constexpr std::size_t lines_kept = 200;
constexpr int rows_a_page = 8;
constexpr int rows_a_notch = 3;
constexpr std::string_view prompt = "> ";

template <class T>
void keep_latest(std::vector<T>& lines, T line) {
    if (lines.size() == lines_kept) lines.erase(lines.begin());
    lines.push_back(std::move(line));
}

}  // namespace

Console::Console(const Art& art, std::vector<Name> maps)
    : art_(&art), maps_(std::move(maps)), editor_(longest_command) {
    print("Type help for the commands. Tab completes a word.", Ink::Grey);
}

void Console::change_content(const Art& art, std::vector<Name> maps) {
    art_ = &art;
    maps_ = std::move(maps);
}

Requests Console::handle(const Input& input, const GameView* game) {
    const CommandScope scope{art_->defs(), maps_, game};
    editor_.handle(input);
    if (const auto* wheel = std::get_if<Wheel>(&input)) scrolled_ += wheel->notches * rows_a_notch;
    const auto* button = std::get_if<Button>(&input);
    if (!button) return {};
    switch (*button) {
    case Button::Confirm: return submit(scope);
    case Button::Complete: complete(scope); break;
    case Button::Up: recall(1); break;
    case Button::Down: recall(-1); break;
    case Button::PageUp: scrolled_ += rows_a_page; break;
    case Button::PageDown: scrolled_ -= rows_a_page; break;
    case Button::Back: open_ = false; break;
    default: break;
    }
    return {};
}

void Console::print(std::string_view text, Ink ink) {
    if (!text.empty()) keep_latest(log_, {std::string(text), ink});
    scrolled_ = 0;
}

Requests Console::submit(CommandScope scope) {
    const std::string line(trim(editor_.text()));
    editor_.replace({});
    recalled_ = 0;
    if (line.empty()) return {};
    const bool repeated = !history_.empty() && history_.back() == line;
    if (!repeated) keep_latest(history_, line);
    scope.repeats = repeats_ = repeated ? repeats_ + 1 : 0;

    print(std::string(prompt) + line, Ink::Gold);
    CommandResult result = run_command(line, scope);
    print(result.reply, result.failed ? Ink::Coral : Ink::White);
    return std::move(result.requests);
}

/// Extends the last word as far as its completions agree, and lists them if they then part.
void Console::complete(const CommandScope& scope) {
    const std::vector<std::string> words = completions(editor_.text(), scope);
    if (words.empty()) return;
    const std::string& first = words.front();
    const std::string agreed(first.begin(),
                             std::mismatch(first.begin(), first.end(), words.back().begin(), words.back().end()).first);
    const std::string before = editor_.text().substr(0, editor_.text().rfind(' ') + 1);
    editor_.replace(before + agreed + (words.size() == 1 ? " " : ""));
    if (words.size() == 1) return;
    std::string list;
    for (const std::string& word : words) list += word + ' ';
    print(list, Ink::Grey);
}

void Console::recall(int step) {
    if (recalled_ == 0) draft_ = editor_.text();
    recalled_ = std::clamp(recalled_ + step, 0, static_cast<int>(history_.size()));
    editor_.replace(recalled_ == 0 ? draft_ : history_[history_.size() - recalled_]);
}

void Console::draw(gfx::Canvas& canvas) {
    if (!open_) return;
    const TextWriter writer{canvas, *art_};
    const Font& font = writer.font;
    const gfx::Rect panel{0, 0, canvas.width(), canvas.height() * 2 / 3};
    const gfx::Rect page = grown(panel, -writer.padding());
    writer.darken(panel);
    writer.fill({0, panel.bottom(), panel.width, std::max(1, font.height() / 8)}, Ink::Red);

    int y = page.bottom() - font.height();
    const int caret = font.width_of(prompt) + font.width_of(editor_.before_caret());
    const int x = page.x - std::max(0, caret + font.width() - page.width);
    writer.write(editor_.text(), {writer.write(prompt, {x, y}, Ink::Gold), y}, Ink::White);
    writer.fill({x + caret, y, std::max(1, font.width() / 6), font.height()}, Ink::Gold);

    std::vector<std::pair<std::string_view, Ink>> rows;
    for (const InkedLine& line : log_) {
        for (const std::string_view row : font.wrap(line.text, page.width)) rows.emplace_back(row, line.ink);
    }
    const int count = static_cast<int>(rows.size());
    scrolled_ = std::clamp(scrolled_, 0, std::max(0, count - (y - page.y) / writer.pitch()));
    for (int row = count - 1 - scrolled_; row >= 0 && y >= page.y + writer.pitch(); --row) {
        y -= writer.pitch();
        writer.write(rows[row].first, {page.x, y}, rows[row].second);
    }
}

}  // namespace gehenna::ui
