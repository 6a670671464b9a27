version: 1
mistakes: []
