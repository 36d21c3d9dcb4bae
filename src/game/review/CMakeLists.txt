reversi_module(review
  SOURCES
    chart.cpp
    review.cpp
    review_json.cpp
    review_text.cpp
    reviewer.cpp
  USES game_files)
