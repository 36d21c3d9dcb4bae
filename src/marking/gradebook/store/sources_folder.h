#pragma once

// sources/KEY holds what is marked. It is written once for a hand-in, and from then on it is the marker's to edit.

#include "marking/gradebook/store/edited_sources.h"
#include "marking/gradebook/store/record.h"

namespace reversi::marking::gradebook {

/// Throws Failure if "sources" holds a program outside the folders of the students, since it would never be marked.
void require_no_stray_sources(const Class& all, const OutputFolder& folder);

/// Moves each folder whose work no longer counts to "replaced", with any edits. After an undo, it moves back those that
/// the download had set aside.
void arrange_sources(const Class& all, OutputFolder& folder);

/// Writes the student's folder if it is not there, and otherwise reads it. Throws Failure.
[[nodiscard]] Sources sources_of(const Member& member, OutputFolder& folder);

/// Returns true if the marker has edited the student's folder, or saved work there.
[[nodiscard]] bool has_edits(const Member& member, const OutputFolder& folder);

/// Returns true if the marker had edited this hand-in before it was moved to "replaced". No run need have seen the
/// edit.
[[nodiscard]] bool was_replaced_with_edits(const Member& member, const HandIn& hand_in, const OutputFolder& folder);

}  // namespace reversi::marking::gradebook
