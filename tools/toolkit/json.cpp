#include "toolkit/json.hpp"

namespace gehenna::toolkit {

std::string json_document(const Json& members) {
    Json document{{"format", 1}};
    document.update(members);
    return document.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace gehenna::toolkit
