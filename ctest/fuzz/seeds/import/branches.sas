* A made-up step. It's in the shape that owners give one;
DATA scored; SET work.rows;
  label p_no = 'Probability; no';
  if 'dry weight'n = . then 'Dry Weight'n = 1.25;
  select (site);
    when ('A') effect = 0.5;
    when ('O''Hare  ') do; effect = -0.2; end;
    when (' ') effect = -0.3;
    otherwise effect = .;
  end;
  IF grade EQ 1 THEN step = -1; ELSE IF grade = 2 THEN step = 1;
  H1 = TANH(.5*(0.8*'dry weight'n + EFFECT
                + step + 0.2));
  H2 = exp(-(0.3*coalesce(X, 2) + 0.4*arsinh(1 + 2*z) + missing(x))**2 / 2);
  THETA1 = 2*h1 - -1*H2 + 1;
  p_no = exp(THETA1) / (1 + exp(THETA1));
  p_yes = 1 - p_no;
  drop H1 H2;
RUN;
