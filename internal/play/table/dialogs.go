package table

import (
	"github.com/spinneret/spinneret/internal/message"
	"github.com/spinneret/spinneret/internal/play/protocol"
	"github.com/spinneret/spinneret/internal/play/view"
)

// Dialogs knows the open one. What is in each belongs to package screen.
type Dialogs struct {
	table        *Table
	open, parent protocol.Dialog
	note         message.Message
}

// Any reports whether one is open.
func (d *Dialogs) Any() bool { return d.open != protocol.Dialog{} }

// Is reports whether a dialog is the open one.
func (d *Dialogs) Is(name protocol.Dialog) bool { return d.open == name }

// Open opens a dialog in place of any other.
func (d *Dialogs) Open(name protocol.Dialog) { d.Ask(name, protocol.Dialog{}) }

// Ask opens a question, whose end leads back to the dialog that asked it.
func (d *Dialogs) Ask(question, parent protocol.Dialog) {
	d.open, d.parent, d.note = question, parent, message.Message{}
	d.table.setCovered(d.Any())
}

// Close goes back to the table.
func (d *Dialogs) Close() { d.Open(protocol.Dialog{}) }

// Back closes the open dialog, and opens the one that asked for it, if any.
func (d *Dialogs) Back() { d.Open(d.parent) }

// LeaveMenu closes the menu before one of its items acts. The mute shows its state there, and so leaves it open.
func (d *Dialogs) LeaveMenu(item protocol.Action) {
	if d.Is(protocol.MenuDialog) && item != protocol.Mute {
		d.Close()
	}
}

// Show puts up the result of the last thing done in the open dialog.
func (d *Dialogs) Show(note message.Message) { d.note = note }

// Tell shows and speaks it.
func (d *Dialogs) Tell(note message.Message) {
	d.Show(note)
	d.table.out.Say(note)
}

// Fill says which is open.
func (d *Dialogs) Fill(panel *view.Panel) {
	panel.Dialog = d.open
	panel.Say(protocol.Note, d.note)
}
