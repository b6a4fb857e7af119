#include "net/smoothing.hpp"

#include <algorithm>
#include <utility>

#include "core/numbered_list.hpp"

namespace gehenna::net {
namespace {

constexpr Fixed furthest_smoothed = 96_units;
constexpr Fixed least_smoothed = 1_units / 8;
constexpr Fixed share_left_after_a_tic = 1_units * 3 / 4;

}  // namespace

void Smoothing::correct(const scene::World& mistaken, const scene::World& corrected) {
    for (const scene::Actor& actor : corrected.actors) {
        const scene::Actor* was = find_numbered(mistaken.actors, actor.number);
        if (was == nullptr || (was->position == actor.position && was->z == actor.z)) continue;
        Error& error = errors_[actor.number];
        error = {error.position + was->position - actor.position, error.z + was->z - actor.z};
        const Fixed distance = std::max({abs(error.position.x), abs(error.position.y), abs(error.z)});
        if (was->type != actor.type || was->jumps != actor.jumps || distance > furthest_smoothed)
            error = {.jumps = true};
    }
}

void Smoothing::fade() {
    for (auto& [number, error] : errors_) {
        error.position = error.position * share_left_after_a_tic;
        error.z = error.z * share_left_after_a_tic;
        error.jumps &= std::exchange(error.is_new, false);
    }
    std::erase_if(errors_, [](const auto& entry) {
        const Error& error = entry.second;
        return !error.jumps && rough_length(error.position) + abs(error.z) < least_smoothed;
    });
}

void Smoothing::apply(scene::Scene& scene) const {
    for (const auto& [number, error] : errors_) {
        const auto displace = [&error = error](auto& shown) {
            // No teleport changes the count by as much.
            constexpr std::uint8_t other_count = 0x80;
            shown.position = shown.position + error.position;
            shown.z = shown.z + error.z;
            if (error.jumps) shown.jumps ^= other_count;
        };
        if (scene::Actor* actor = find_numbered(scene.world.actors, number)) displace(*actor);
        for (scene::Player& player : scene.players) {
            if (player.camera.actor == number) displace(player.camera);
        }
    }
}

}  // namespace gehenna::net
