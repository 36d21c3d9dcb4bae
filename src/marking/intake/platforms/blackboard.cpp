// Title_username_attempt_2026-10-09-21-26-00_reversi.c, with "attempt" in the teacher's language. Every attempt may be
// there, each with a receipt whose name ends in ".txt" straight after the time.

#include <algorithm>

#include "marking/intake/platforms/layout.h"
#include "marking/intake/text.h"
#include "support/text/decode.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

/// Both the title and the username may hold "_", so here the two stay together.
std::optional<Label> blackboard_label(std::string_view name) {
  constexpr std::string_view kTime = "_0000-00-00-00-00-00";
  std::string shape(name);
  std::replace_if(
      shape.begin(), shape.end(), [](char byte) { return '1' <= byte && byte <= '9'; }, '0');
  const std::size_t time = shape.find(kTime);
  if (time == std::string::npos || std::count(name.begin(), name.begin() + time, '_') < 2) return std::nullopt;
  const std::string_view rest = name.substr(time + kTime.size());
  if (rest != ".txt" && !rest.starts_with('_')) return std::nullopt;
  const std::string owner(name.substr(0, name.rfind('_', time - 1)));
  Label label{owner, owner, std::string(rest == ".txt" ? "" : rest.substr(1)),
              std::string(name.substr(time + 1, kTime.size() - 1))};
  label.time = std::stoull(joined(split(label.attempt, "-"), ""));
  label.assignment = owner;
  return label;
}

/// A receipt starts "Name: First Last (username)".
void read_receipt(const Entry& receipt, const std::string& owner, Label& label) try {
  const std::string text = decoded(receipt.read());
  const std::string line = text.substr(0, text.find_first_of("\r\n"));
  const std::size_t name = line.find(": ");
  const std::size_t bracket = line.rfind(" (");
  if (bracket == std::string::npos || name >= bracket - 1 || !line.ends_with(')')) return;
  const std::string username = line.substr(bracket + 2, line.size() - bracket - 3);
  if (!owner.ends_with('_' + username)) return;
  label.student = line.substr(name + 2, bracket - name - 2);
  label.id = username;
} catch (const Unreadable&) {
  return;  // The username serves as a name.
}

/// The title is what all the names start with.
void complete_blackboard(Download& download) {
  std::optional<std::string> title;
  for (const Uploads& uploads : download.students) {
    const Label& label = uploads.front().label;
    if (label.id.empty()) continue;
    if (!title) title = label.id;
    title->erase(std::mismatch(title->begin(), title->end(), label.id.begin(), label.id.end()).first, title->end());
  }
  for (Uploads& uploads : download.students) {
    Label& label = uploads.front().label;
    const std::string owner = label.id;
    if (owner.empty()) continue;
    label.student = label.id = owner.substr(title.value_or("").rfind('_') + 1);
    for (Upload& upload : uploads) {
      if (!upload.label.file.empty() || upload.entries.size() != 1) continue;
      if (upload.entries[0].read) read_receipt(upload.entries[0], owner, label);
      upload.entries.clear();
    }
  }
}

}  // namespace

constinit const DownloadLayout kBlackboard{Platform::kBlackboard, blackboard_label, false, complete_blackboard};

}  // namespace reversi::marking::intake
