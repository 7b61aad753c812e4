package assignment

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/game/textfile"
)

func TestAnswersTypedByHandAreReadTheSame(t *testing.T) {
	const top = "searchlab answers 1\nassignment: abc\nstudent: s1024\n"
	for _, text := range []string{
		top + "1: S, A\n3: 5, 7\n",
		top + "3: 5, 7\n2:\n1: S, A\n1: S, A",
		top + "1) S, A\r\n\r\n 3. 5, 7\r\n",
		top + "Q1: S, A\rQuestion 3 - 5, 7\r",
		top + "1 S, A\n(3) 5, 7",
		top + "1\tS, A\n3\t5, 7",
		top + "１：S, A\n3.)5, 7",
		top + "1:\nS, A\n# my note\n3: 5,\n7",
		"\ufeffMy homework\n```\nSEARCHLAB  Answers 1\nAssignment = abc\nStudent ID : s1024 \n1:S, A\n3:5, 7\n```",
		"Assignment 2\nsearchlab answers 1\nassignment abc\nstudent s1024\n1: S, A\n3: 5, 7",
		"assignment: abc\nstudent: s1024\n1: S, A\n3: 5, 7",
	} {
		got, err := ParseAnswers(textfile.File{Text: text})
		if err != nil || got.File() != top+"1: S, A\n2:\n3: 5, 7\n" {
			t.Errorf("%q is read as %q, %v", text, got, err)
		}
	}
}

func TestUnclearAnswersAreNeverGuessed(t *testing.T) {
	const top = "searchlab answers 1\nassignment: abc\nstudent: s1024\n"
	for text, want := range map[string]string{
		top + "1: yes\n1: no":                    "a:5: question 1 is answered twice",
		top + "1: S A\nC G":                      "a:5: it is not clear which question",
		top + "1: 3 5\n7 9":                      "a:5: it is not clear which question",
		top + "student name: x":                  "a:4: it is not clear which question",
		top + "0: yes":                           "a:4: there is no question 0",
		top + "student: s1025":                   "a:4: the file names a second student",
		"searchlab answers 2\n":                  "a:1: this release reads only",
		"searchlab answers 1\nassignment: abc\n": "ID is empty",
		"searchlab answers 1\nstudent: s1024\n":  "which assignment",
		"1: yes":                                 "not an answers file",
	} {
		if _, err := ParseAnswers(textfile.File{Name: "a", Text: text}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestWhatAStudentTypesCannotAddALine(t *testing.T) {
	typed := Answers{Assignment: "abc", Student: "../s1\nstudent: s2", Typed: []string{"S\n2: yes", ""}}
	got, err := ParseAnswers(textfile.File{Text: typed.File()})
	if err != nil || !slices.Equal(got.Typed, []string{"S 2: yes", ""}) {
		t.Errorf("%q, %v", got, err)
	}
	if typed.FileName() != "answers-s1-student-s2.txt" {
		t.Error(typed.FileName())
	}
}

func FuzzParseAnswers(f *testing.F) {
	f.Add(sample(f, "answers-1.txt"))
	f.Add("assignment=x\nstudent y\n1) s->a\n2.\nYes.\nq3 - 1/0;-∞")
	questions := questionsOf(f, sampleAssignment(f), "s1024")

	f.Fuzz(func(t *testing.T, text string) {
		answers, err := ParseAnswers(textfile.File{Text: text})
		if err != nil {
			return
		}
		again, err := ParseAnswers(textfile.File{Text: answers.File()})
		if err != nil || len(again.Typed) != len(answers.Typed) {
			t.Fatalf("%q comes back as %q, %v", answers, again, err)
		}

		for i, typed := range answers.Typed {
			q := questions[i%len(questions)]
			v := q.Mark(typed)
			if (v.Mistake == Unreadable) != (q.CheckForm(typed) != nil) || v.Right != (v.Reason() == "") {
				t.Fatalf("%q gets %+v", typed, v.Fault)
			}
		}
	})
}
