reversi_module(gradebook
  SOURCES
    class_job.cpp
    copies.cpp
    csv.cpp
    decisions.cpp
    facts_cache.cpp
    gradescope/fitness.cpp
    gradescope/kit.cpp
    marked.cpp
    names.cpp
    pages/board_picture.cpp
    pages/class_page.cpp
    pages/class_summary.cpp
    pages/grades_csv.cpp
    pages/html.cpp
    pages/source_listing.cpp
    pages/statistics.cpp
    pages/student_page.cpp
    pages/student_text.cpp
    review/identity_doubts.cpp
    review/review.cpp
    review/row_changes.cpp
    review/work_doubts.cpp
    store/class.cpp
    store/earlier_releases.cpp
    store/edited_sources.cpp
    store/enrol.cpp
    store/output_folder.cpp
    store/record.cpp
    store/saved_files.cpp
    store/sources_folder.cpp
    upload/export.cpp
    upload/feedback_file.cpp
    upload/grades_upload.cpp
  USES scoring
  LINKS csv::static utf8proc::static)

# The program carries the kit's scripts, and the style and script of its pages.
reversi_embed(gradebook gradebook_text.h.in gradescope/setup.sh gradescope/run_autograder.sh pages/style.css pages/sort.js)
