matchbook_engine(text LINKS Qt6::Core absl::flat_hash_map fmt::fmt Threads::Threads)
