<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="example.greedy">
  <implementation class="example.greedy.Greedy"/>
  <service><provide interface="gomoku.api.ai.AiProvider"/></service>
</scr:component>
