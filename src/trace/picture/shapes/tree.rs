//! The calls of a function that calls itself.

use std::collections::BTreeSet;

use super::{choices::Choices, facts::Facts};
use crate::trace::{
    Recorded,
    history::{Action, Change},
    picture::pointers::IndexUse,
};

/// A callback or two may stand between a call and the next of its function.
const MOST_BETWEEN: usize = 3;
const LONGEST_VALUE: usize = 9;

pub struct CallTree {
    pub function: Option<usize>,
    /// In the order of their calls. The first stands for all the code that calls the function.
    pub nodes: Vec<Node>,
    /// Of its deepest node.
    pub depth: usize,
    /// The plain parameters that differ between calls.
    pub parameters: Vec<String>,
    pub choices: Option<Choices>,
    /// What the calls that end a branch add to.
    pub harvest: Option<String>,
    /// By call, the node that it is or runs within.
    within: Vec<usize>,
}

#[derive(Default)]
pub struct Node {
    pub call: usize,
    pub parent: usize,
    pub depth: usize,
    pub children: Vec<usize>,
    /// The step at which it adds to the harvest.
    pub bears_at: Option<usize>,
}

impl CallTree {
    /// The innermost call that is running, or 0.
    pub fn running(&self, recorded: &Recorded, step: usize) -> usize {
        self.within[recorded.history.steps[step].call]
    }

    /// The outermost call on the way to `node`.
    pub fn first_of(&self, node: usize) -> Option<usize> {
        self.nodes[0].children.iter().rfind(|&&top| top <= node).map(|&top| self.nodes[top].call)
    }

    /// How many nodes have begun by `step`.
    pub fn begun(&self, recorded: &Recorded, step: usize) -> usize {
        1 + self.nodes[1..].partition_point(|node| recorded.history.calls[node.call].first_step <= step)
    }

    /// The choice that led to it, or else its arguments.
    pub fn label(&self, recorded: &Recorded, node: usize) -> String {
        let (history, Node { call, parent, .. }) = (&recorded.history, &self.nodes[node]);
        let start = history.calls[*call].first_step;
        let argument = |name: &String| {
            Some(history.write(history.variable(*call, name)?.at(start)?, start, LONGEST_VALUE))
        };
        let arguments = || self.parameters.iter().filter_map(argument).collect::<Vec<_>>().join(",");
        match &self.choices {
            _ if node == 0 => recorded.function_name(history.calls[self.nodes[1].call].caller),
            Some(choices) if *parent > 0 => choices.label(history, self.nodes[*parent].call, *call),
            None if !self.parameters.is_empty() => arguments(),
            _ => recorded.function_name(*call),
        }
    }

    /// What it has returned by `step`, if that is something.
    pub fn result(&self, recorded: &Recorded, node: usize, step: usize) -> Option<String> {
        let history = &recorded.history;
        let end = history.calls[self.nodes[node].call].last_step;
        match &history.steps.get(end).filter(|_| node > 0 && end <= step)?.action {
            Action::Returned(value) if !value.is_nothing() => Some(history.write(value, end, LONGEST_VALUE)),
            _ => None,
        }
    }
}

pub fn find(facts: &Facts, uses: &[IndexUse]) -> Option<CallTree> {
    let history = facts.history;
    let is_nested = |call: &&usize| {
        let mut callers = history.stack(**call).skip(1).take(MOST_BETWEEN);
        callers.any(|caller| history.calls[caller].function == history.calls[**call].function)
    };
    let is_whole = |calls: &Vec<usize>| calls.iter().all(|&call| history.calls[call].resumes.is_none());
    // A callback within the recursion recurs too, but starts later.
    let recursive =
        facts.calls.iter().filter(|(_, calls)| is_whole(calls) && calls.iter().any(|call| is_nested(&call)));
    let is_named = |calls: &Vec<usize>| facts.recorded.function_name(calls[0]) != "=>";
    let (&function, _) =
        recursive.max_by_key(|(_, calls)| (is_named(calls), calls.iter().filter(is_nested).count()))?;

    let (mut nodes, mut within) = (vec![Node::default()], vec![0; history.calls.len()]);
    for (number, call) in history.calls.iter().enumerate().skip(1) {
        let parent = within[call.caller];
        within[number] = parent;
        if call.function == function && call.first_step < history.steps.len() {
            within[number] = nodes.len();
            nodes[parent].children.push(within[number]);
            nodes.push(Node { call: number, parent, depth: nodes[parent].depth + 1, ..Node::default() });
        }
    }
    nodes.get(2)?;
    let choices = Choices::find(facts, uses, &nodes);
    let depth = nodes.iter().map(|node| node.depth).max()?;
    let mut tree = CallTree {
        function,
        depth,
        parameters: parameters(facts, &nodes),
        nodes,
        choices,
        harvest: None,
        within,
    };
    find_harvest(facts, &mut tree);
    Some(tree)
}

fn parameters(facts: &Facts, nodes: &[Node]) -> Vec<String> {
    let history = facts.history;
    let given =
        |node: &Node, key: &str| history.variable(node.call, key)?.at(history.calls[node.call].first_step);
    let differs = |key: &&str| {
        let first = given(&nodes[1], key);
        first.is_some_and(|value| value.object().is_none())
            && nodes[2..].iter().any(|node| given(node, key) != first)
    };
    history.calls[nodes[1].call]
        .variables
        .iter()
        .map(|each| &*each.key)
        .filter(differs)
        .map(String::from)
        .collect()
}

/// Marks the leaves that change something which outlives the recursion, and that no other call changes.
fn find_harvest(facts: &Facts, tree: &mut CallTree) {
    let history = facts.history;
    let start = history.calls[tree.nodes[1].call].first_step;
    let (mut by_leaves, mut by_others) = (Vec::new(), BTreeSet::new());
    for (at, step) in history.steps.iter().enumerate().filter(|(_, step)| tree.within[step.call] > 0) {
        let node = tree.within[step.call];
        for change in history.changes(at) {
            let place = match *change {
                Change::Variable(call, place) if tree.within[call] == 0 => (call, Some(place)),
                Change::Object(number) if history.object(number).born < start => (number, None),
                _ => continue,
            };
            match tree.nodes[node].children.is_empty() {
                true => by_leaves.push((place, node, at)),
                false => drop(by_others.insert(place)),
            }
        }
    }
    let Some(&(harvest, _, at)) = by_leaves.iter().find(|(place, ..)| !by_others.contains(place)) else {
        return;
    };
    tree.harvest = match harvest {
        (call, Some(place)) => Some(history.calls[call].variables[place].name.to_string()),
        (number, None) => history.path_to(number, at),
    };
    for (_, node, at) in by_leaves.into_iter().filter(|(place, ..)| *place == harvest) {
        tree.nodes[node].bears_at.get_or_insert(at);
    }
}
