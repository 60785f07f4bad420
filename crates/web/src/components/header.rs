use clew_solver::{Course, MoveOrder, Task};
use yew::prelude::*;

use super::Ui;
use super::icons::{self, arrows, icon};
use super::widgets::{group, row, tag};
use crate::model::action::Action;
use crate::model::dialog::Dialog;

pub fn header(ui: Ui) -> Html {
    let problem = ui.model.problem();
    let course =
        |it: &'static Course| (it.name.into(), it == problem.course, Action::SetCourse(it));
    let order = |it| (arrows(it), it == problem.order, Action::SetOrder(it));
    let task = |(task, name): (Task, &'static str)| {
        ui.button(name, Action::SetTask(task)).pressed(task == problem.task).view()
    };
    let tasks = Task::ALL.into_iter().zip(["First path", "All paths", "Shortest", "Compare"]);
    let open = |name: &'static str, dialog| ui.button(name, Action::Open(dialog));
    let orders = ui.select("Move order", &mut MoveOrder::all().map(order));
    let rules = [
        ui.select("Course", &mut Course::ALL.into_iter().map(course)),
        tag("label", "order", row([tag("span", "", "Order"), orders])),
    ];
    let actions = [
        open("Import", Dialog::Import).view(),
        open("Export", Dialog::Export).view(),
        open("Share", Dialog::Share).icon(icons::LINK).view(),
    ];
    html! {
        <header>
            {tag("h1", "", row([icon(icons::LOGO), "Clew".into()]))}
            {tag("div", "rules", row(rules))}
            {group("Task", "tasks", tasks.map(task).collect())}
            {tag("div", "actions", row(actions))}
        </header>
    }
}
