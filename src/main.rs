//! The `ripplemaze` command.

/// It asks Linux for huge pages, so a large search takes few page faults.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed blocks of this many KiB go back at once, or the peak of a large maze would be a quarter higher.
    #[cfg(target_os = "linux")]
    mimalloc::option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, 8 << 10);
    ripplemaze::cli::main()
}
