#include "neuralspec/harness/suite/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "neuralspec/formulas/error.hpp"
#include "neuralspec/harness/suite/spec.hpp"
#include "neuralspec/io/files.hpp"

namespace neuralspec {
namespace {

[[noreturn]] void refuse_yaml(const YAML::Mark& mark, const std::string& why) {
  throw YAML::ParserException(mark, why);
}

bool is_ascii_digit(char letter) { return letter >= '0' && letter <= '9'; }

template <typename Number>
std::optional<Number> whole_text_as(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

// What some YAML reader would take for a number: 010, .5, +1, 1_000, 0x1f, .inf.
bool looks_like_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  for (const char* word : {".inf", ".Inf", ".INF", ".nan", ".NaN", ".NAN"}) {
    if (text == word) return true;
  }
  if (text.starts_with("0x") || text.starts_with("0o")) {
    return text.find_first_not_of("0123456789abcdefABCDEF", 2) == std::string_view::npos;
  }
  if (text.starts_with('.')) text.remove_prefix(1);
  return !text.empty() && is_ascii_digit(text[0]) && std::ranges::count(text, '.') <= 1 &&
         text.find_first_not_of("0123456789._eE+-") == std::string_view::npos &&
         text.find_first_of("+-") >= text.find_first_of("eE");
}

Json typed_scalar(const YAML::Mark& mark, const std::string& text) {
  if (text == "true" || text == "false") return text == "true";
  if (!looks_like_number(text)) return text;
  if (Json::accept(text)) {
    if (const auto integer = whole_text_as<std::int64_t>(text)) return *integer;
    if (const auto real = whole_text_as<double>(text)) return *real;
  }
  refuse_yaml(mark,
              fmt::format("{:.80} is not a number as JSON writes a double; write it like 0.5, "
                          "10 or 1e-7, or quote it if it is a label",
                          text));
}

void require_utf8(const YAML::Mark& mark, const std::string& text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return;
  try {
    Json(text).dump();
  } catch (const Json::type_error&) {
    refuse_yaml(mark, "the text is not UTF-8; save the file as UTF-8");
  }
}

// Builds the value from the parser's events. yaml-cpp's own nodes are slower, accept a repeated
// key, and guess types by other rules.
class JsonBuilder final : public YAML::EventHandler {
 public:
  JsonBuilder(std::string_view text, Scalars scalars, YamlDocument& document)
      : text_(text), scalars_(scalars), document_(&document) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(started_, true)) refuse_yaml(mark, "text follows the end of the document");
  }
  void OnDocumentEnd() override {}

  // yaml-cpp reports ~, Null and NULL as null too. Here they are labels.
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const bool is_key = expects_key();
    const std::string_view rest = text_.substr(std::min<std::size_t>(mark.pos, text_.size()));
    const std::string word(rest.substr(0, rest.find_first_of(is_key ? ": " : " \t\r\n,]}")));
    if (word == "~" || word == "Null" || word == "NULL" || (is_key && word == "null")) {
      OnScalar(mark, "!", anchor, word);
    } else {
      add({.mark = mark, .anchor = anchor});
    }
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    refuse_tag(mark, tag);
    require_utf8(mark, text);
    const bool typed = tag == "?" && scalars_ == Scalars::typed && !expects_key();
    add({.value = typed ? typed_scalar(mark, text) : Json(text),
         .mark = mark,
         .anchor = anchor,
         .bytes = sizeof(Json) + text.size()});
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) refuse_yaml(mark, "an alias stands inside its own anchor");
    Node copy = counted_copy(mark, found->second);
    copy.mark = mark;
    copy.anchor = YAML::NullAnchor;
    add(std::move(copy));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    refuse_tag(mark, tag);
    open({.value = Json::array(), .mark = mark, .anchor = anchor, .height = 1});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    refuse_tag(mark, tag);
    open({.value = Json::object(), .mark = mark, .anchor = anchor, .height = 1});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Node {
    Json value;
    std::vector<Lines> children;
    YAML::Mark mark;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::size_t bytes = sizeof(Json);
    std::size_t height = 0;
    std::optional<std::string> key;  // of a mapping that awaits this key's value
    int key_line = 0;
  };

  static void refuse_tag(const YAML::Mark& mark, const std::string& tag) {
    if (tag != "?" && tag != "!") refuse_yaml(mark, "tags are not allowed");
  }

  [[nodiscard]] bool expects_key() const {
    return !open_.empty() && open_.back().value.is_object() && !open_.back().key;
  }

  Node counted_copy(const YAML::Mark& mark, const Node& node) {
    copied_bytes_ += node.bytes;
    if (copied_bytes_ > kMostYamlAliasBytes) {
      refuse_yaml(mark, fmt::format("aliases copy more than {} bytes", kMostYamlAliasBytes));
    }
    return node;
  }

  void check_depth(const Node& node) const {
    if (open_.size() + node.height > kMostJsonDepth) {
      refuse_yaml(node.mark, fmt::format("it nests over {} deep", kMostJsonDepth));
    }
  }

  void open(Node node) {
    check_depth(node);
    open_.push_back(std::move(node));
  }

  void close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    add(std::move(node));
  }

  void add_key(const Node& node) {
    Node& mapping = open_.back();
    if (!node.value.is_string()) refuse_yaml(node.mark, "a key must be a word or a quoted string");
    mapping.key = node.value.get<std::string>();
    mapping.key_line = node.mark.line + 1;
    if (mapping.value.contains(*mapping.key)) {
      refuse_yaml(node.mark, fmt::format("the key \"{:.80}\" is repeated", *mapping.key));
    }
    if (mapping.value.size() == kMostYamlKeys) {
      refuse_yaml(node.mark, fmt::format("a mapping has more than {} keys", kMostYamlKeys));
    }
  }

  void add(Node node) {
    check_depth(node);
    if (node.anchor != YAML::NullAnchor) anchored_[node.anchor] = counted_copy(node.mark, node);
    Lines lines{node.mark.line + 1, std::move(node.children)};
    if (open_.empty()) {
      document_->value = std::move(node.value);
      document_->lines = std::move(lines);
      return;
    }
    Node& parent = open_.back();
    parent.bytes += node.bytes;
    parent.height = std::max(parent.height, node.height + 1);
    if (expects_key()) return add_key(node);
    if (parent.key) {
      lines.line = parent.key_line;
      parent.value[*parent.key] = std::move(node.value);
      parent.key.reset();
    } else {
      parent.value.push_back(std::move(node.value));
    }
    parent.children.push_back(std::move(lines));
  }

  std::string_view text_;
  Scalars scalars_;
  YamlDocument* document_;
  std::vector<Node> open_;
  std::map<YAML::anchor_t, Node> anchored_;
  std::size_t copied_bytes_ = 0;
  bool started_ = false;
};

// yaml-cpp's messages do not name what pasted text brings, and it may stop a line after that.
std::string_view likely_cause(std::string_view text, std::size_t line) {
  const std::vector<std::string_view> lines = lines_of(text);
  for (std::size_t index = line - std::min<std::size_t>(line, 1);
       index <= line && index < lines.size(); ++index) {
    const std::string_view content = lines[index];
    if (content.starts_with("```")) return " (remove the Markdown fence)";
    if (content.find('\t') < content.find_first_not_of(" \t"))
      return " (indent with spaces, not tabs)";
    if (content.find("\u00A0") != std::string_view::npos) return " (replace the no-break space)";
    if (content.find(": *") != std::string_view::npos) return " (put a wildcard in quotes)";
  }
  return "";
}

// JSON escapes a character past U+FFFF as two halves, such as D83D and DE00, which YAML does not
// allow. This writes the character in their place. `json` must be valid.
std::string with_surrogates_joined(std::string_view json) {
  constexpr std::size_t kPairBytes = 12;
  std::string joined;
  for (std::size_t start = 0; (start = json.find('\\')) != std::string_view::npos;) {
    joined += json.substr(0, start);
    json.remove_prefix(start);
    const bool is_pair = (json.starts_with("\\ud") || json.starts_with("\\uD")) && json[3] >= '8';
    const std::string escape(json.substr(0, is_pair ? kPairBytes : 2));
    joined += is_pair ? Json::parse('"' + escape + '"').get<std::string>() : escape;
    json.remove_prefix(escape.size());
  }
  return joined.append(json);
}

// Labels are quoted and reals have a dot, so that every YAML reader takes them the same way.
void emit_flow(YAML::Emitter& out, const Json& value) {
  if (value.is_object()) {
    out << YAML::Flow << YAML::BeginMap;
    for (const auto& [key, item] : value.items()) emit_flow(out << key, item);
    out << YAML::EndMap;
  } else if (value.is_array()) {
    out << YAML::Flow << YAML::BeginSeq;
    for (const Json& item : value) emit_flow(out, item);
    out << YAML::EndSeq;
  } else if (value.is_string()) {
    out << YAML::DoubleQuoted << value.get<std::string>();
  } else if (value.is_null()) {
    out << YAML::LowerNull << YAML::Null;
  } else {
    std::string text = value.dump();
    if (value.is_number_float() && text.find('.') == std::string::npos) {
      text.insert(text.find('e'), ".0");
    }
    out << text;
  }
}

void emit_case(YAML::Emitter& out, const Case& test) {
  out << YAML::BeginMap << "id" << test.id << "clauses" << YAML::Flow << YAML::BeginSeq;
  for (const std::string& clause : test.clauses) out << clause;
  out << YAML::EndSeq << "catches" << YAML::DoubleQuoted << test.catches;
  if (test.double_only) out << "precision" << std::string(name_of(Precision::double_precision));
  out << "op" << test.op << "args" << YAML::BeginMap;
  for (const auto& [key, item] : test.args.items()) emit_flow(out << key, item);
  out << YAML::EndMap;
  if (!test.data.is_null()) emit_flow(out << "data", test.data);
  if (!test.checks.is_null()) emit_flow(out << "checks", test.checks);
  out << YAML::EndMap;
}

}  // namespace

YamlDocument parse_yaml(std::string_view text, std::string name, Scalars scalars) {
  YamlDocument document{.name = std::move(name)};
  if (text.find('\0') != std::string_view::npos) {
    throw std::runtime_error(document.name + ":1: the text is not UTF-8; save the file as UTF-8");
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);  // the parser's marks skip it too
  std::string source = Json::accept(text) ? with_surrogates_joined(text) : std::string(text);
  // YAML lets a line end with a bare CR, and yaml-cpp does not.
  if (source.find('\n') == std::string::npos) std::ranges::replace(source, '\r', '\n');
  std::istringstream stream(source);
  JsonBuilder builder(source, scalars, document);
  try {
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    const int line = std::max(error.mark.line, 0);
    throw std::runtime_error(
        fmt::format("{}:{}: {}{}", document.name, line + 1, error.msg, likely_cause(source, line)));
  }
  return document;
}

YamlDocument read_yaml(const std::filesystem::path& path, Scalars scalars) {
  return parse_yaml(read_file(path, kMostYamlBytes), path.string(), scalars);
}

int line_at(const YamlDocument& document, std::string_view path) {
  const Json* value = &document.value;
  const Lines* lines = &document.lines;
  while (path.starts_with('/') && value->is_structured()) {
    const std::string step(path.substr(1, path.find('/', 1) - 1));
    path.remove_prefix(step.size() + 1);
    const std::size_t index = value->is_array()
                                  ? whole_text_as<std::size_t>(step).value_or(value->size())
                                  : std::distance(value->begin(), value->find(step));
    if (index >= value->size()) break;
    value = value->is_array() ? &(*value)[index] : &(*value)[step];
    lines = &lines->children[index];
  }
  return lines->line;
}

std::string location(const YamlDocument& document, std::string_view path) {
  return fmt::format("{}:{}", document.name, line_at(document, path));
}

void read_fields(const YamlDocument& document, const std::function<void(const Field&)>& read) {
  try {
    read(Field(document.value));
  } catch (const Error& error) {
    const auto* in_field = dynamic_cast<const FieldError*>(&error);
    throw std::runtime_error(fmt::format(
        "{}: {}", location(document, in_field != nullptr ? in_field->path : ""), error.what()));
  }
}

void require_version_one(const Field& top) {
  if (top["version"].integer() != 1) {
    top["version"].refuse(fmt::format("is {}, and this neuralcert reads version 1 of the format",
                                      top["version"].integer()));
  }
}

std::string cases_yaml(const std::vector<Case>& cases) {
  YAML::Emitter out;
  out << YAML::BeginMap << "version" << 1 << "cases" << YAML::BeginSeq;
  for (const Case& test : cases) emit_case(out, test);
  out << YAML::EndSeq << YAML::EndMap;
  return std::string(out.c_str()) + "\n";
}

}  // namespace neuralspec
