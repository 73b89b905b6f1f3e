//! The ways of searching that can be compared.

/// How a route is looked for, in the modes that have a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// Plain BFS from the first walker, which takes no notice of costs
    #[value(alias = "bfs")]
    OneWay,
    /// BFS from both ends, a whole layer at a time
    #[default]
    TwoWay,
    /// Depth first: on to one new neighbour, and back from a dead end. Its route need not be shortest
    Dfs,
    /// A*, guided by the distance on open floor
    #[value(alias = "astar")]
    AStar,
    /// Two-way BFS that wrongly alternates cell by cell
    CellByCell,
    /// BFS that wrongly marks a cell when it is taken, and so adds it many times
    MarkOnPop,
    /// Layers of equal cost
    Dijkstra,
}

impl Strategy {
    /// Whether it spreads a whole layer at a time, and so is the engine's.
    pub(crate) fn is_layered(self) -> bool {
        matches!(self, Self::OneWay | Self::TwoWay | Self::Dijkstra)
    }

    pub(crate) fn is_from_both_ends(self) -> bool {
        matches!(self, Self::TwoWay | Self::CellByCell)
    }

    /// Whether its distances are costs, where the problem has any.
    pub(crate) fn counts_costs(self) -> bool {
        matches!(self, Self::AStar | Self::Dijkstra)
    }

    /// As the command line spells it.
    pub(crate) fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self).map(|value| value.get_name().into()).unwrap_or_default()
    }

    /// As a sentence has it.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::OneWay => "one-way BFS",
            Self::TwoWay => "two-way BFS",
            Self::Dfs => "DFS",
            Self::AStar => "A*",
            Self::CellByCell => "cell-by-cell BFS",
            Self::MarkOnPop => "mark-on-pop BFS",
            Self::Dijkstra => "Dijkstra's search",
        }
    }
}
