#include "marking/trial/answers.h"

namespace reversi::marking {

std::vector<Answer> answers_to(std::span<const Sweep* const> sweeps, const Probe& probe, ProbeRequest how,
                               bool without_disc) {
  std::string bytes;
  std::vector<Answer> answers;
  for (const Sweep* sweep : sweeps) {
    const std::size_t start = bytes.size();
    bytes += sweep->bytes;
    for (const Question& question : sweep->calls) {
      answers.push_back({sweep, &question});
      if (without_disc) bytes[start + question.place.probe_board_at + offsetof(ProbeBoard, probe_places_disc)] = 0;
    }
  }
  how.bytes = bytes;
  how.kind = PROBE_TELL;
  const std::string told = probe.tell(how);
  if (told.size() != answers.size()) return {};
  for (std::size_t index = 0; index < told.size(); ++index) answers[index].given = told[index] - PROBE_TOLD_ZERO;
  return answers;
}

}  // namespace reversi::marking
