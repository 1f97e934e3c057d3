add_native_module(engine
  module.cpp network.cpp search.cpp branching.cpp propagators.cpp combinations.cpp cage.cpp sums.cpp
  hidden_singles.cpp path.cpp tally.cpp trail.cpp clauses.cpp encoding.cpp
  learning.cpp)
