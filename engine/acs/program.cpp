#include "acs/program.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "acs/limits.hpp"
#include "acs/verify.hpp"
#include "core/text.hpp"

namespace gehenna::acs {
namespace {

constexpr int no_module = -1;

class Linker {
public:
    Linker(const FindLibrary& find_library, Diagnostics& diagnostics)
        : find_library_(find_library), diagnostics_(diagnostics) {}

    Program link(const std::optional<Source>& own, std::span<const Name> libraries) {
        if (own) add_module(*own);
        for (const Name name : libraries) library_named(name, {.lump = "LOADACS"});
        // The list grows as imports are found.
        for (int module = 0; module < std::ssize(program_.modules); ++module) find_imports(module);
        for (int module = 0; module < std::ssize(program_.modules); ++module) resolve_imports(module);
        return std::move(program_);
    }

private:
    /// What a module offers to others, by names in lower case.
    struct Links {
        std::vector<int> imports;
        std::unordered_map<std::string, int> functions;
        std::unordered_map<std::string, Region> variables;
    };

    int add_module(const Source& source) try {
        if (program_.modules.size() == limits::modules) throw Refusal(source.place, "there are too many libraries");
        Program::LinkedModule module{read_module(source.bytes, source.place)};
        std::size_t words = program_.map_variables.size();
        for (const Module::Variable& variable : module.variables) words += variable.size;
        if (words > limits::map_words) throw Refusal(source.place, "its arrays are too large");

        const int index = static_cast<int>(program_.modules.size());
        constexpr std::uint32_t fnv_prime = 16777619;
        for (const std::uint8_t byte : source.bytes) program_.checksum = (program_.checksum ^ byte) * fnv_prime;
        links_.emplace_back();
        add_scripts(module, index);
        add_functions(module, index);
        add_variables(module, index);
        program_.modules.push_back(std::move(module));
        return index;
    } catch (const Refusal& refusal) {
        diagnostics_.warn(refusal, "its scripts will not run");
        return no_module;
    }

    int add_routine(Program::LinkedRoutine routine) {
        program_.routines.push_back(std::move(routine));
        return static_cast<int>(program_.routines.size()) - 1;
    }

    void add_scripts(const Module& module, int index) {
        for (const Module::Script& script : module.scripts) {
            const bool named = !script.name.empty();
            const std::string title =
                named ? fmt::format("script \"{}\"", script.name) : fmt::format("script {}", script.number);
            const int routine = add_routine({script.routine, index, title, script.type, script.name});
            if (named) {
                program_.named_scripts.emplace(lower_case(script.name), routine);
            } else {
                program_.numbered_scripts.emplace(script.number, routine);
            }
            program_.typed_scripts[script.type].push_back(routine);
        }
    }

    void add_functions(Program::LinkedModule& module, int index) {
        for (const Module::Function& function : module.functions) {
            const std::string name = function.name.empty() ? std::to_string(module.callees.size()) : function.name;
            module.callees.push_back(function.imported() ? no_routine
                                                         : add_routine({function.routine, index, "function " + name}));
            if (!function.imported()) links_[index].functions.emplace(lower_case(name), module.callees.back());
        }
    }

    void add_variables(Program::LinkedModule& module, int index) {
        using Tag = Module::Variable::Tag;
        std::vector<std::int32_t>& words = program_.map_variables;
        for (const Module::Variable& variable : module.variables) {
            const Region region{static_cast<int>(words.size()), variable.size};
            module.regions.push_back(region);
            if (!variable.imported) links_[index].variables.emplace(lower_case(variable.name), region);
            words.insert(words.end(), variable.values.begin(), variable.values.end());
            words.resize(region.offset + region.size);
            for (int i = 0; i < region.size; ++i) {
                const Tag tag = i < std::ssize(variable.tags) ? variable.tags[i] : Tag::Number;
                if (variable.all_strings || tag == Tag::String)
                    program_.string_variables.push_back({region.offset + i, index});
                if (tag == Tag::Function) words[region.offset + i] |= index << module_shift;
            }
        }
    }

    int library_named(Name name, const Place& importer) {
        const auto [known, is_new] = libraries_.emplace(name, no_module);
        if (!is_new) return known->second;
        if (const std::optional<Source> source = find_library_(name)) return known->second = add_module(*source);
        diagnostics_.warn(importer, fmt::format("the script library {} is not loaded", name.view()),
                          "it belongs between A_START and A_END, or in a pk3's acs folder");
        return no_module;
    }

    void find_imports(int index) {
        // Copies, since loading a library moves the modules.
        const std::vector<std::string> names = program_.modules[index].libraries;
        const Place place = program_.modules[index].place;
        for (const std::string& name : names) {
            if (const int library = library_named(name, place); library != no_module)
                links_[index].imports.push_back(library);
        }
    }

    /// Sets `found` from the first of a module's libraries that offers `name`.
    template <class T>
    void import_one(int index, std::unordered_map<std::string, T> Links::*offered, const std::string& name, T& found) {
        const std::string key = lower_case(name);
        for (const int library : links_[index].imports) {
            const auto& offers = links_[library].*offered;
            if (const auto offer = offers.find(key); offer != offers.end()) {
                found = offer->second;
                return;
            }
        }
        diagnostics_.warn(program_.modules[index].place, fmt::format("no library has {}", name), "taking it to be 0");
    }

    void resolve_imports(int index) {
        Program::LinkedModule& module = program_.modules[index];
        for (std::size_t i = 0; i < module.functions.size(); ++i) {
            if (module.functions[i].imported())
                import_one(index, &Links::functions, module.functions[i].name, module.callees[i]);
        }
        for (std::size_t i = 0; i < module.variables.size(); ++i) {
            if (module.variables[i].imported)
                import_one(index, &Links::variables, module.variables[i].name, module.regions[i]);
        }
    }

    const FindLibrary& find_library_;
    Diagnostics& diagnostics_;
    Program program_;
    std::vector<Links> links_;
    std::unordered_map<Name, int, Name::Hash> libraries_;
};

}  // namespace

int Program::script_numbered(int number) const {
    const auto found = numbered_scripts.find(number);
    return found == numbered_scripts.end() ? no_routine : found->second;
}

int Program::script_named(std::string_view name) const {
    const auto found = named_scripts.find(lower_case(name));
    return found == named_scripts.end() ? no_routine : found->second;
}

std::span<const int> Program::scripts_of_type(ScriptType type) const {
    const auto found = typed_scripts.find(type);
    return found == typed_scripts.end() ? std::span<const int>{} : found->second;
}

Program link(const std::optional<Source>& own, std::span<const Name> libraries, const FindLibrary& find_library,
             Diagnostics& diagnostics) {
    Program program = Linker(find_library, diagnostics).link(own, libraries);
    verify(program, diagnostics);
    return program;
}

}  // namespace gehenna::acs
