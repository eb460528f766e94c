<!-- Acacia: dark, stringy ridges over reddish furrows. -->
<bark pattern="furrowed" seed="6" count="20" stretch="8" furrow_width="0.7" depth="0.011" color="#685d52"
      second_color="#634530" lichen="0"/>
